"""Structured logs on stderr. Each record is one line, whatever its fields hold."""

import logging
from datetime import UTC, datetime

import msgspec

_STANDARD = {*logging.makeLogRecord({}).__dict__, "message", "asctime"}


class _Lines(logging.Formatter):
    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        head = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": record.getMessage(),
        }
        fields = {key: value for key, value in record.__dict__.items() if key not in _STANDARD}
        if record.exc_info and record.exc_info[0]:
            fields["traceback"] = self.formatException(record.exc_info)
        if self._as_json:
            return msgspec.json.encode(head | fields, enc_hook=str).decode()
        return " ".join([*head.values(), *(f"{key}={value!r}" for key, value in fields.items())])


def configure(as_json: bool) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Lines(as_json))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("apnap").setLevel(logging.INFO)
