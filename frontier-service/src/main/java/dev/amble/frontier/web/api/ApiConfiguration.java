package dev.amble.frontier.web.api;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import dev.amble.common.text.Json;
import io.swagger.v3.oas.annotations.OpenAPIDefinition;
import io.swagger.v3.oas.annotations.enums.SecuritySchemeType;
import io.swagger.v3.oas.annotations.info.Info;
import io.swagger.v3.oas.annotations.security.SecurityRequirement;
import io.swagger.v3.oas.annotations.security.SecurityScheme;
import io.swagger.v3.oas.models.media.ObjectSchema;
import io.swagger.v3.oas.models.media.Schema;
import java.util.Locale;
import org.springdoc.core.customizers.PropertyCustomizer;
import org.springdoc.core.providers.ObjectMapperProvider;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.ProblemDetail;
import org.springframework.http.converter.json.ProblemDetailJacksonMixin;
import org.springframework.validation.Validator;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

@Configuration(proxyBeanMethods = false)
@OpenAPIDefinition(info = @Info(title = "Amble", version = "1"), security = @SecurityRequirement(name = "token"))
@SecurityScheme(name = "token", type = SecuritySchemeType.HTTP, scheme = "bearer")
class ApiConfiguration implements WebMvcConfigurer {
    @JsonAutoDetect(
            getterVisibility = Visibility.NONE,
            isGetterVisibility = Visibility.NONE,
            setterVisibility = Visibility.NONE)
    private interface Opaque {}

    /** A record's fields are any object. The description is made by Jackson 2, which would take the tree for a bean. */
    @Bean
    InitializingBean fieldsAsAnyObject(ObjectMapperProvider describer) {
        return () -> {
            describer.jsonMapper().addMixIn(ObjectNode.class, Opaque.class);
            SpringDocUtils.getConfig().replaceWithSchema(ObjectNode.class, new ObjectSchema());
        };
    }

    @Override
    public void addInterceptors(InterceptorRegistry interceptors) {
        interceptors.addInterceptor(new UnknownParameters()).addPathPatterns("/api/**");
    }

    /** Controllers check their own arguments, so Bean Validation need not be started. */
    @Override
    public Validator getValidator() {
        return Validator.forInstanceOf(Object.class, (argument, errors) -> {});
    }

    /** By default the description would name constants as Java does, and not as the JSON mapper below writes them. */
    @Bean
    PropertyCustomizer lowerCaseConstants() {
        return (property, type) -> {
            @SuppressWarnings("unchecked")
            Schema<String> words = property;
            if (words != null && words.getEnum() != null) {
                words.setEnum(words.getEnum().stream()
                        .map(word -> word.toLowerCase(Locale.ROOT))
                        .toList());
            }
            return property;
        };
    }

    /** The API uses the same JSON settings as the topics. */
    @Bean
    JsonMapper jsonMapper() {
        return Json.MAPPER
                .rebuild()
                .addMixIn(ProblemDetail.class, ProblemDetailJacksonMixin.class)
                .build();
    }
}
