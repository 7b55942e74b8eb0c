"""The page behind a shared link. A messenger reads its head, and a browser goes straight on."""

from html import escape
from typing import Final

from knockwood.server.previews.languages import WORDS
from knockwood.server.previews.subjects import Preview

# A script and not a redirect or a refresh, which a messenger would follow to the bare app.
ONWARD_SCRIPT: Final = "location.replace(document.currentScript.dataset.to);\n"

_PAGE: Final = """<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>{title}</title>
<meta name="description" content="{description}">
<meta property="og:type" content="website">
<meta property="og:site_name" content="{site_name}">
<meta property="og:title" content="{title}">
<meta property="og:description" content="{description}">
<meta property="og:url" content="{site}/to/{path}">
<meta property="og:image" content="{site}/icon-512.png">
<meta property="og:image:width" content="512">
<meta property="og:image:height" content="512">
<meta name="twitter:card" content="summary">
<link rel="icon" href="{root}icon-192.png">
<script src="{root}onward.js" data-to="{root}#/{path}"></script>
</head>
<body>
<h1>{title}</h1>
<p><a href="{root}#/{path}">{open}</a></p>
</body>
</html>
"""


def page_of(preview: Preview, language: str, site_url: str, root: str, path: str) -> str:
    """`root` leads from the page to the app. It is relative, and so holds under any proxy."""
    fields = {
        **preview.subject._asdict(),
        "site_name": preview.site_name,
        "language": language,
        "open": WORDS[language]["open"],
        "site": site_url,
        "root": root,
        "path": path,
    }
    return _PAGE.format_map({name: escape(text) for name, text in fields.items()})
