package dev.amble.common.store;

import org.springframework.core.NestedExceptionUtils;
import software.amazon.awssdk.awscore.exception.AwsErrorDetails;
import software.amazon.awssdk.services.s3.model.S3Exception;

/** Describes an S3 error and its remedy. Request ids are left out, so that the same fault always has the same text. */
final class S3Faults {
    private S3Faults() {}

    static String explain(Exception fault) {
        if (fault instanceof S3Exception refusal) return "it answered " + answer(refusal) + ". " + remedy(refusal);
        if (String.valueOf(fault.getMessage()).contains("Unable to load credentials")) {
            return "there are no credentials. Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or give the pod a role";
        }
        return NestedExceptionUtils.getMostSpecificCause(fault)
                + ". Check that the server is up, and AWS_ENDPOINT_URL_S3";
    }

    /** Such as "403 AccessDenied". */
    static String answer(S3Exception refusal) {
        AwsErrorDetails details = refusal.awsErrorDetails();
        return refusal.statusCode() + (details == null || details.errorCode() == null ? "" : " " + details.errorCode());
    }

    private static String remedy(S3Exception refusal) {
        if (refusal.statusCode() == 401 || refusal.statusCode() == 403) {
            // Some servers answer so for a missing bucket too.
            return "Check AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, that the bucket exists,"
                    + " and that the key may get, put and list objects";
        }
        return refusal.statusCode() >= 500
                ? "Check the server's log and its free space"
                : "Check AMBLE_STORE, AWS_REGION and AWS_ENDPOINT_URL_S3";
    }
}
