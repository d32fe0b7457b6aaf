package dev.amble.common.store;

import java.time.Duration;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.checksums.ResponseChecksumValidation;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.S3ClientBuilder;

/** Builds the S3 client. The SDK finds the endpoint, region and credentials in its usual places. */
final class S3Clients {
    private S3Clients() {}

    static S3Client fromEnvironment() {
        boolean ownServer =
                isSet("AWS_ENDPOINT_URL_S3", "aws.endpointUrlS3") || isSet("AWS_ENDPOINT_URL", "aws.endpointUrl");
        S3ClientBuilder builder = ownServer ? forOwnServer() : builder();
        // Such a server has no region, and the SDK would ask EC2's metadata service for one.
        if (ownServer && !isSet("AWS_REGION", "aws.region")) builder.region(Region.US_EAST_1);
        try {
            return builder.build();
        } catch (SdkClientException e) {
            throw new IllegalArgumentException(
                    "an s3:// store needs AWS_REGION, or AWS_ENDPOINT_URL_S3 for a server of your own: "
                            + e.getMessage(),
                    e);
        }
    }

    /** Other S3 servers seldom support a host name for each bucket, or the newer checksums. */
    static S3ClientBuilder forOwnServer() {
        return builder()
                .forcePathStyle(true)
                .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
                .responseChecksumValidation(ResponseChecksumValidation.WHEN_REQUIRED);
    }

    private static S3ClientBuilder builder() {
        // The socket's timeout covers only reads, so an upload to a server that has stopped reading would never end.
        return S3Client.builder()
                .overrideConfiguration(calls -> calls.apiCallAttemptTimeout(Duration.ofMinutes(2)))
                .httpClientBuilder(UrlConnectionHttpClient.builder()
                        .connectionTimeout(Duration.ofSeconds(3))
                        .socketTimeout(Duration.ofSeconds(30)));
    }

    private static boolean isSet(String variable, String property) {
        return !System.getProperty(property, System.getenv().getOrDefault(variable, ""))
                .isBlank();
    }
}
