"""The sentence encoder: a small ONNX model that puts like meanings near each other."""

import io
import logging
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from anamna import cache

Vectors = NDArray[np.float32]

MODEL_FILE, TOKENIZER_FILE = "onnx/model_quantized.onnx", "tokenizer.json"
LONGEST = 48
_BATCH = 64

log = logging.getLogger(__name__)


class Encoder:
    def __init__(self, model: str) -> None:
        """`model` is a folder, or a name on the model hub. Raises if it cannot be had."""
        import onnxruntime
        from tokenizers import Tokenizer

        self.model = model
        tokenizer = Tokenizer.from_file(_fetch(model, TOKENIZER_FILE))
        tokenizer.padding = None
        self._tokenizer = tokenizer.compile()
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        self._session = onnxruntime.InferenceSession(_fetch(model, MODEL_FILE), options)

    def encode(self, texts: Sequence[str]) -> Vectors:
        """A unit vector for each text."""
        rows = [list(self._tokenizer.encode(text).ids)[:LONGEST] for text in texts]
        width = max(map(len, rows))
        ids = np.array([row + [0] * (width - len(row)) for row in rows], dtype=np.int64)
        mask = (np.arange(width) < np.array([[len(row)] for row in rows])).astype(np.int64)
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        summed = (self._session.run(None, inputs)[0] * mask[:, :, None]).sum(axis=1)
        return np.asarray(summed / np.linalg.norm(summed, axis=1, keepdims=True), dtype=np.float32)

    def encode_known(self, phrases: Sequence[str]) -> Vectors:
        """As `encode`, and kept on disk. For the knowledge's phrases alone, never a patient's words."""
        path = cache.place_for("phrase-vectors", self.model.encode())
        known: list[str] = []
        blocks: list[Vectors] = []
        if path.exists():
            with path.open("rb") as kept:
                known = np.load(kept).tobytes().decode().split("\0")
                rows = np.memmap(kept, np.float32, "r", kept.tell())  # Only the rows asked for are read.
                blocks = [np.asarray(rows).reshape(len(known), -1)]
        if new := sorted(set(phrases).difference(known), key=len):  # like lengths make quick batches
            log.info("Encoding %d phrases. This is done once, and takes some seconds.", len(new))
            batches = (new[start : start + _BATCH] for start in range(0, len(new), _BATCH))
            known, blocks = known + new, [np.concatenate([*blocks, *map(self.encode, batches)])]
            np.save(index := io.BytesIO(), np.frombuffer("\0".join(known).encode(), dtype=np.uint8))
            cache.keep(path, index.getvalue() + blocks[0].tobytes())
        row = {phrase: number for number, phrase in enumerate(known)}
        return blocks[0][[row[phrase] for phrase in phrases]]


def _fetch(model: str, file: str) -> str:
    if (folder := Path(model).expanduser()).is_dir():
        return str(folder / file)
    folder = cache.place_for("models", model.encode())
    if not (folder / file).exists():
        from huggingface_hub import hf_hub_download  # Slow to import, and needed only once.

        hf_hub_download(model, file, local_dir=folder, etag_timeout=5)
    return str(folder / file)
