"""The content security policy's one part that depends on the request."""

from csp.middleware import CSPMiddleware, PolicyParts
from django.http import HttpRequest, HttpResponseBase


class SocketPolicyMiddleware(CSPMiddleware):
    """CSP middleware that adds the socket's origin, since old Safari does not count it as 'self'."""

    def get_policy_parts(
        self, request: HttpRequest, response: HttpResponseBase, report_only: bool = False
    ) -> PolicyParts:
        parts = super().get_policy_parts(request, response, report_only)
        if not report_only:
            parts.update = {
                "connect-src": [f"{'wss' if request.is_secure() else 'ws'}://{request.get_host()}"]
            }
        return parts
