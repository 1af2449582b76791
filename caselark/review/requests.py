"""What every address needs: the desk, the queue that it names, and what was posted to it."""

from collections.abc import Callable
from io import BytesIO
from typing import Any, BinaryIO, TypeVar

import pyarrow as pa
from flask import Response, abort, current_app, request, send_file, url_for
from pydantic import BaseModel, ValidationError

from caselark.errors import CaselarkError
from caselark.formats.writers.output import FORMATS
from caselark.review.case import Case
from caselark.review.desk import Desk
from caselark.review.queue import Filters, Queue

Answer = dict[str, Any]
Form = TypeVar("Form", bound=BaseModel)
PAGE_SIZE = 50
DOWNLOADS = (".csv", ".xlsx", ".parquet", ".jsonl")


def current_desk() -> Desk:
    desk: Desk = current_app.config["DESK"]
    return desk


def current_queue() -> Queue:
    return Queue(current_desk(), Filters.of(request.args))


def case_at(item: int) -> Case:
    desk = current_desk()
    return desk.case(item) if item < desk.size else abort(404)


def address(item: int | None, filters: Filters, page: str = "") -> str:
    """Of an item within a queue, or with no item of the queue itself."""
    arguments: dict[str, Any] = filters.arguments()
    if item is None:
        return url_for("pages.queue", **arguments)
    usual = "products.case" if filters.pile == "products" else "pages.case"
    return url_for(page or usual, item=item, **arguments)


def paged(size: int, page: int) -> tuple[slice, int, int]:
    """The rows of a list's nearest page to this one, its number, and how many there are."""
    pages = max(1, -(-size // PAGE_SIZE))
    page = min(max(page, 1), pages)
    return slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE), page, pages


def posted(form: type[Form]) -> Form:
    try:
        return form.model_validate_json(request.get_data())
    except ValidationError as error:
        # Pydantic's own message would quote the input.
        fault = error.errors()[0]
        raise CaselarkError(": ".join([*map(str, fault["loc"]), fault["msg"]])) from None


def attachment(name: str, write: Callable[[BinaryIO], object]) -> Response:
    write(file := BytesIO())
    return send_file(BytesIO(file.getvalue()), as_attachment=True, download_name=name)


def table_file(name: str, table: pa.Table) -> Response:
    """In the format that the address asks for."""
    if (kind := request.args["as"]) not in DOWNLOADS:
        raise CaselarkError(f"choose one of the formats {', '.join(DOWNLOADS)}")

    def write(file: BinaryIO) -> None:
        with FORMATS[kind](file, table.schema) as add:
            for rows in table.to_batches():
                add(rows)

    return attachment(name + kind, write)
