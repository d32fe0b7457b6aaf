package dev.amble.frontier.api;

import dev.amble.common.text.Json;
import io.swagger.v3.oas.annotations.OpenAPIDefinition;
import io.swagger.v3.oas.annotations.enums.SecuritySchemeType;
import io.swagger.v3.oas.annotations.info.Info;
import io.swagger.v3.oas.annotations.security.SecurityRequirement;
import io.swagger.v3.oas.annotations.security.SecurityScheme;
import io.swagger.v3.oas.models.media.ObjectSchema;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.ProblemDetail;
import org.springframework.http.converter.json.ProblemDetailJacksonMixin;
import org.springframework.validation.Validator;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import tools.jackson.databind.json.JsonMapper;

@Configuration(proxyBeanMethods = false)
@OpenAPIDefinition(info = @Info(title = "Amble", version = "1"), security = @SecurityRequirement(name = "token"))
@SecurityScheme(name = "token", type = SecuritySchemeType.HTTP, scheme = "bearer")
class ApiConfiguration implements WebMvcConfigurer {
    /** Controllers check their own arguments, so Bean Validation need not be started. */
    @Override
    public Validator getValidator() {
        return Validator.forInstanceOf(Object.class, (argument, errors) -> {});
    }

    /** A record's fields are any object, not the innards of Jackson's tree. */
    @Bean
    OpenApiCustomizer fieldsAsAnyObject() {
        return api ->
                api.getComponents().getSchemas().computeIfPresent("ObjectNode", (name, innards) -> new ObjectSchema());
    }

    /** The API speaks the dialect of the topics. */
    @Bean
    JsonMapper jsonMapper() {
        return Json.MAPPER
                .rebuild()
                .addMixIn(ProblemDetail.class, ProblemDetailJacksonMixin.class)
                .build();
    }
}
