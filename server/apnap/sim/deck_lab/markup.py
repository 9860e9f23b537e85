"""Building a page as a tree, so that every name in it is escaped."""

from __future__ import annotations

from xml.etree.ElementTree import Element


def tag(name: str, /, *content: Element | str, **attributes: object) -> Element:
    """`class_` is `class`, and `aria_label` is `aria-label`."""
    named = {key.rstrip("_").replace("_", "-"): str(value) for key, value in attributes.items()}
    element = Element(name, named)
    for part in content:
        if not isinstance(part, str):
            element.append(part)
        elif len(element):
            element[-1].tail = (element[-1].tail or "") + part
        else:
            element.text = (element.text or "") + part
    return element
