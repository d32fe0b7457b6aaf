package dev.amble.frontier.web.api;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.util.WebUtils;

/** {@code curl -d} calls every body a form. The API takes no forms, so it reads such a body as JSON. */
@Component
final class FormsAsJson extends OncePerRequestFilter {
    private static final String FORM = MediaType.APPLICATION_FORM_URLENCODED_VALUE;

    static boolean cameAsForm(HttpServletRequest request) {
        return WebUtils.getNativeRequest(request, Relabelled.class) != null;
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return !request.getRequestURI().startsWith("/api/")
                || !StringUtils.startsWithIgnoreCase(request.getContentType(), FORM);
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        request.getInputStream(); // from now on, asking for a parameter does not consume the body
        chain.doFilter(new Relabelled(request), response);
    }

    private static final class Relabelled extends HttpServletRequestWrapper {
        Relabelled(HttpServletRequest request) {
            super(request);
        }

        @Override
        public String getContentType() {
            return MediaType.APPLICATION_JSON_VALUE + super.getContentType().substring(FORM.length());
        }

        @Override
        public String getHeader(String name) {
            return HttpHeaders.CONTENT_TYPE.equalsIgnoreCase(name) ? getContentType() : super.getHeader(name);
        }

        @Override
        public Enumeration<String> getHeaders(String name) {
            return HttpHeaders.CONTENT_TYPE.equalsIgnoreCase(name)
                    ? Collections.enumeration(List.of(getContentType()))
                    : super.getHeaders(name);
        }
    }
}
