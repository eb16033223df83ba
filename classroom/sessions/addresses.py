"""The address under which tablets can reach this machine."""

import re
from ipaddress import ip_address

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

VIRTUAL_ADAPTER = re.compile(r"virtual|vmware|vbox|vethernet|docker|^br-|^veth|^virbr|vpn|tun|tap|^wg", re.I)


def origin(host: str, port: int | str, scheme: str = "http") -> str:
    host = f"[{host}]" if ":" in host and not host.startswith("[") else host
    return f"{scheme}://{host}" + ("" if str(port) in ("", "80") else f":{port}")


def for_tablets(bound_to: str) -> list[str]:
    """List the machine's addresses, the likeliest to be on the classroom's network first."""
    if bound_to and not ip_address(bound_to).is_unspecified:
        return [bound_to]
    ranked = [
        (
            bool(VIRTUAL_ADAPTER.search(adapter.nice_name)),
            address.is_link_local,
            not address.is_private,
            ip.ip,
        )
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not (address := ip_address(ip.ip)).is_loopback
    ]
    return [rank[-1] for rank in sorted(ranked)] or ["127.0.0.1"]


def origins_for_tablets(request: HttpRequest, picked: str = "") -> list[str]:
    """List the origins that tablets can use, `picked` first. The machine's addresses replace `localhost`."""
    host, port = split_domain_port(request.get_host())
    hosts = for_tablets(settings.RYCERZE_BOUND_TO) if _is_local(host) else [host]
    hosts.sort(key=lambda each: each != picked)
    return [origin(host, port, request.scheme or "http") for host in hosts]


def _is_local(host: str) -> bool:
    try:
        address = ip_address(host.strip("[]"))
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified
