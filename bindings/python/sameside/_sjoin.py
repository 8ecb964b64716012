"""A table of points, with the columns of the zones that hold them."""

import base64
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import numpy as np

from . import _arrow, _options
from ._enums import BoundaryRule, Surface
from ._files import FilePath, name_of, replacing
from ._layer import is_path, layer_of, optional
from ._numbers import is_pandas
from ._row_matcher import Matched, RowMatcher, in_parallel

_BATCH_ROWS = 2**19


def _word(value: object, name: str, *words: str) -> str:
    if value not in words:
        raise ValueError(f"{name}: {value!r} is not one of {', '.join(words)}")
    return str(value)


def _attributes(table: Any, wanted: Sequence[str] | None, count: int) -> dict[str, Any]:
    """Each has a null after its last row, for the points that match nothing."""
    pa = optional("pyarrow")
    columns = dict(zip(table.column_names, table.columns, strict=True))
    if not columns or (wanted is not None and "polygon" in wanted):
        columns.setdefault("polygon", pa.chunked_array([np.arange(count, dtype=np.int32)]))
    for name in wanted or ():
        if name not in columns:
            raise ValueError(f"columns: the zones have no {name!r}, but {list(columns)}")
    return {
        name: pa.concat_arrays([*columns[name].chunks, pa.nulls(1, columns[name].type)])
        for name in (columns if wanted is None else wanted)
    }


def _for_pandas(column: Any) -> Any:
    """Integers and booleans stay what they are, though some are null."""
    pd, types = optional("pandas"), optional("pyarrow").types
    if types.is_integer(column.type) or types.is_boolean(column.type):
        name = (
            str(column.type)
            .replace("uint", "UInt")
            .replace("int", "Int")
            .replace("bool", "boolean")
        )
        return pd.array(column.to_pylist(), name)
    return column.to_pandas().array


class _Join(NamedTuple):
    matcher: RowMatcher
    attributes: dict[str, Any]

    def _added(self, found: Matched, names: list[Any], take: Any) -> dict[str, Any]:
        """`take(attribute, rows)` gives a column of the result's own kind."""
        rows = np.minimum(found.zones.view(np.uint32), len(self.matcher.layer.shapes))
        threads = self.matcher.threads if len(rows) > 50_000 else 1
        taken = in_parallel(lambda own: take(own, rows), list(self.attributes.values()), threads)
        columns = list(zip(self.attributes, taken, strict=True))
        if found.distances is not None:
            columns.append(("distance", found.distances))
        added: dict[str, Any] = {}
        for name, column in columns:
            while name in names or name in added:
                name += "_right"
            added[name] = column
        return added

    def on_pandas(self, frame: Any) -> Any:
        def take(attribute: Any, rows: Any) -> Any:
            return _for_pandas(attribute).take(rows)

        names = list(frame.columns)
        found = self.matcher.match(frame, names)
        frame = frame.copy(deep=False) if found.rows is None else frame.take(found.rows)
        for name, column in self._added(found, names, take).items():
            frame[name] = optional("pandas").Series(column, frame.index, copy=False)
        return frame

    def on_polars(self, frame: Any) -> Any:
        pl = optional("polars")
        found = self.matcher.match(frame, frame.columns)
        added = self._added(found, frame.columns, lambda own, rows: pl.Series(own).gather(rows))
        columns = [
            pl.Series(name, column, nan_to_null=True)
            if column is found.distances
            else column.alias(name)
            for name, column in added.items()
        ]
        return (frame if found.rows is None else frame[found.rows]).hstack(columns)

    def on_arrow(self, table: Any, encodes_text: bool = False) -> Any:
        pa = optional("pyarrow")

        def take(attribute: Any, rows: Any) -> Any:
            if (
                encodes_text
                and _arrow.is_encoded(attribute.type)
                and attribute.null_count < len(attribute)
            ):
                attribute = attribute.dictionary_encode()
            return optional("pyarrow.compute").take(attribute, rows, boundscheck=False)

        found = self.matcher.match(table, table.column_names)
        if found.rows is not None:
            table = table.take(found.rows)
        for name, column in self._added(found, table.column_names, take).items():
            table = table.append_column(
                name, pa.array(column, from_pandas=True) if column is found.distances else column
            )
        return table

    def on_dask(self, frame: Any) -> Any:
        from .dask import _primary_column

        geometry, declared = _primary_column(frame)
        matcher = self.matcher._replace(threads=1, geometry=geometry, declared_crs=declared)
        join = self._replace(matcher=matcher)
        return frame.map_partitions(join.on_pandas, meta=join.on_pandas(frame._meta))

    def _joined_batches(self, file: Any) -> Iterator[Any]:
        """The next batch is read and joined while the caller writes this one."""
        pa = optional("pyarrow")
        batches = file.iter_batches(_BATCH_ROWS)

        def join_next() -> Any:
            batch = next(batches, None)
            return None if batch is None else self.on_arrow(pa.table(batch), encodes_text=True)

        with ThreadPoolExecutor(1) as pool:
            coming = pool.submit(join_next)
            while (table := coming.result()) is not None:
                coming = pool.submit(join_next)
                yield table

    def on_parquet(self, path: str, out: FilePath) -> None:
        pq = optional("pyarrow.parquet")
        with (
            pq.ParquetFile(path, pre_buffer=False, buffer_size=2**20) as file,
            replacing(out) as draft,
        ):
            empty = file.schema_arrow.empty_table()
            plain, encoded = self.on_arrow(empty).schema, self.on_arrow(empty, True).schema
            # Text is quickest to write from a dictionary, but readers are to get plain text back.
            # Floats seldom repeat, and trying a dictionary on them takes a third of the job.
            types = optional("pyarrow").types
            repeating = [field.name for field in encoded if not types.is_floating(field.type)]
            with pq.ParquetWriter(
                draft, encoded, store_schema=False, use_dictionary=repeating, write_batch_size=2**16
            ) as writer:
                stored = {b"ARROW:schema": base64.b64encode(plain.serialize())}
                writer.add_key_value_metadata({**(plain.metadata or {}), **stored})
                for table in self._joined_batches(file):
                    writer.write_table(table)


def sjoin(
    points: Any,
    zones: Any,
    how: str = "left",
    columns: Sequence[str] | None = None,
    matches: str = "first",
    max_distance: float | None = None,
    *,
    x: str | None = None,
    y: str | None = None,
    points_crs: Any = None,
    boundary: BoundaryRule | str = BoundaryRule.closed,
    surface: Surface | str | None = None,
    out: FilePath | None = None,
    threads: int = 0,
) -> Any:
    """The table of points with the zones' columns added, and null where no zone holds a point.

    `points` is a pandas, GeoPandas, Polars, Arrow or Dask table, which comes back as the same kind,
    or a Parquet file, which is streamed to `out`. `zones` is a path, a GeoDataFrame, an Arrow table
    or a `Layer`. If the two have different coordinate systems, the points are transformed.

    `how="inner"` drops the points that match nothing, and `matches="all"` gives a row for each
    match. With `max_distance`, a point matches the nearest zone within it, or all of those.
    """
    if (x is None) != (y is None):
        raise TypeError("x and y go together")
    if out is not None and not is_path(points):
        raise TypeError("out: is for points that are the path of a Parquet file")
    if surface is not None and hasattr(zones, "shapes" if isinstance(zones, tuple) else "_surface"):
        raise TypeError("surface: these zones are built already, so give it where they were built")
    rule = _options.choice(boundary, BoundaryRule, "boundary")
    if max_distance is not None and rule is not BoundaryRule.closed:
        raise ValueError("max_distance: a margin includes its boundary, so leave out `boundary`")
    wanted = [columns] if isinstance(columns, str) else columns
    keeps_unmatched = _word(how, "how", "left", "inner") == "left"
    lists_all = _word(matches, "matches", "first", "all") == "all"
    reach = None if max_distance is None else _options.distance(max_distance, "max_distance")
    count = _options.thread_count(threads)
    layer = layer_of(zones, surface, count, wanted)
    axes = None if x is None or y is None else (x, y)
    matcher = RowMatcher(layer, keeps_unmatched, lists_all, reach, rule, axes, points_crs, count)
    join = _Join(matcher, _attributes(layer.table, wanted, len(layer.shapes)))

    if is_path(points) and out is not None:
        return join.on_parquet(name_of(points), out)
    if is_path(points):
        points = optional("pyarrow.parquet").read_table(name_of(points))
    if hasattr(points, "map_partitions"):
        return join.on_dask(points)
    if is_pandas(points):
        return join.on_pandas(points if points.ndim == 2 else points.to_frame("geometry"))
    if type(points).__module__.startswith("polars"):
        return (
            join.on_polars(points.collect()).lazy()
            if hasattr(points, "collect")
            else join.on_polars(points)
        )
    points = _arrow.settled(points, "points")
    if not hasattr(points, "column_names"):
        raise TypeError(f"points: expected a table, not {type(points).__name__}")
    return join.on_arrow(points)
