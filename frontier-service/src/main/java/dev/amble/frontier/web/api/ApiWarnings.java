package dev.amble.frontier.web.api;

import dev.amble.common.text.Json;
import jakarta.servlet.http.HttpServletRequest;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.http.server.ServerHttpRequest;
import org.springframework.http.server.ServerHttpResponse;
import org.springframework.http.server.ServletServerHttpRequest;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.servlet.mvc.method.annotation.ResponseBodyAdvice;
import tools.jackson.databind.node.ObjectNode;

/** Adds a request's {@code warnings} to its answer, where that is a JSON object. A warning changes no status. */
@RestControllerAdvice
final class ApiWarnings implements ResponseBodyAdvice<Object> {
    private static final String ATTRIBUTE = ApiWarnings.class.getName();

    private record Warnings(List<String> lines) {}

    static void add(HttpServletRequest request, String warning) {
        List<String> lines = new ArrayList<>(of(request));
        lines.add(warning);
        request.setAttribute(ATTRIBUTE, new Warnings(lines));
    }

    private static List<String> of(HttpServletRequest request) {
        return request.getAttribute(ATTRIBUTE) instanceof Warnings warnings ? warnings.lines() : List.of();
    }

    @Override
    public boolean supports(MethodParameter returned, Class<? extends HttpMessageConverter<?>> converter) {
        return true;
    }

    @Override
    public @Nullable Object beforeBodyWrite(
            @Nullable Object body,
            MethodParameter returned,
            MediaType type,
            Class<? extends HttpMessageConverter<?>> converter,
            ServerHttpRequest request,
            ServerHttpResponse response) {
        List<String> warnings = of(((ServletServerHttpRequest) request).getServletRequest());
        if (warnings.isEmpty() || !(body instanceof Record)) return body;
        ObjectNode answer = Json.MAPPER.valueToTree(body);
        warnings.forEach(answer.withArrayProperty("warnings")::add);
        return answer;
    }
}
