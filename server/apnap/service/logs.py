"""Structured logs on stderr. Each record is one line, whatever its fields hold."""

import logging
import time

import msgspec

_STANDARD = {*logging.makeLogRecord({}).__dict__, "message", "asctime"}


class _Lines(logging.Formatter):
    converter = time.gmtime

    def __init__(self, as_json: bool) -> None:
        super().__init__(datefmt="%Y-%m-%dT%H:%M:%SZ")
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        head = {
            "time": self.formatTime(record, self.datefmt),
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
