package dev.amble.frontier.web.api;

import io.swagger.v3.oas.annotations.Operation;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.Parameter;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.core.annotation.AnnotatedElementUtils;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/**
 * Warns of query parameters that a route does not take, since a misspelt filter lets everything pass. Scripts that
 * were written for version 0.1.0 may send them, so they are refused only where parameters say what to delete.
 */
final class UnknownParameters implements HandlerInterceptor {
    private static final int MOST_NAMED = 5;
    private static final int LONGEST_NAME = 40;

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        // The servlet's own parameter map would read a posted body.
        String query = request.getQueryString();
        if (query == null || !(handler instanceof HandlerMethod route)) return true;
        List<String> known = parametersOf(route);
        Stream.of(query.split("&"))
                .map(pair -> pair.split("=", 2)[0])
                .filter(name -> !name.isEmpty() && !known.contains(name))
                .distinct()
                .limit(MOST_NAMED)
                .map(name -> "the parameter %s is unknown; this route takes %s"
                        .formatted(plain(name), known.isEmpty() ? "none" : String.join(", ", known)))
                .forEach(warning -> {
                    if (request.getMethod().equals("DELETE") && !known.isEmpty()) {
                        throw ApiErrorHandler.badRequest(warning + ". Nothing was deleted");
                    }
                    ApiWarnings.add(request, warning);
                    response.addHeader("Warning", "299 - \"" + warning + "\""); // for lists and downloads
                });
        return true;
    }

    /** A route that reads a parameter from the request itself names it in its description. */
    private static List<String> parametersOf(HandlerMethod route) {
        Stream<String> bound = Stream.of(route.getMethod().getParameters()).flatMap(UnknownParameters::nameOf);
        Stream<String> described = Stream.ofNullable(route.getMethodAnnotation(Operation.class))
                .flatMap(operation -> Stream.of(operation.parameters()))
                .map(parameter -> parameter.name());
        return Stream.concat(bound, described).distinct().toList();
    }

    private static Stream<String> nameOf(Parameter parameter) {
        return Stream.ofNullable(AnnotatedElementUtils.findMergedAnnotation(parameter, RequestParam.class))
                .map(annotation -> annotation.name().isEmpty() ? parameter.getName() : annotation.name());
    }

    private static String plain(String name) {
        return name.substring(0, Math.min(name.length(), LONGEST_NAME)).replaceAll("[^\\w%.-]", "?");
    }
}
