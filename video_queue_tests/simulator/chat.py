"""A chat model that "translates" word for word, into real words of the language asked for."""

import json
import math
import re
import time
import zlib
from decimal import Decimal

from video_queue_tests.simulator.mishaps import Mishap

WORDS = {
    "English": "bright warm light sturdy fresh classic soft roomy handy smooth calm quick",
    "Polish": "ciepły lekki mocny świeży miękki wygodny piękny nowy cichy szybki gładki żółty",
    "German": "leichte starke frische weiche schöne neue ruhige schnelle glatte große grüne süße",
    "French": "chaud léger solide frais doux pratique beau nouveau calme rapide lisse élégant",
    "Arabic": "دافئ خفيف قوي جديد ناعم مريح جميل هادئ سريع أنيق واسع عملي",
    "Thai": "อบอุ่น เบา แข็งแรง ใหม่ นุ่ม สบาย สวย เงียบ เร็ว หรู กว้าง ดี",
}
_BYTES_A_TOKEN = 4
_REASONING_TOKENS = 40


def complete(job, options):
    """The reply to a job's request. It also sets the job's cost, by the tokens used."""
    body, fate = job.order.echo, job.fate
    asked = json.loads(job.order.prompt)
    strings = {name: _answer(task, asked, fate) for name, task in asked["strings"].items()}
    content = json.dumps((options.rewrite_strings or dict)(strings), ensure_ascii=False)
    message, finish_reason = {"role": "assistant", "content": content}, "stop"
    if fate is Mishap.DECLINED:
        message |= {"content": None, "refusal": "I cannot help with that."}
    elif fate is Mishap.BROKEN_JSON:
        message["content"] = content.replace('"', "'")
    elif fate is Mishap.CUT_OFF_REPLY:
        message["content"], finish_reason = content[: len(content) // 2], "length"
    used = [_tokens(json.dumps(body["messages"], ensure_ascii=False)), _tokens(content)]
    reasoning = _REASONING_TOKENS if job.order.model.startswith(("grok", "gpt-5", "o4")) else 0
    used[1] += reasoning
    # xAI bills reasoning as output, and leaves it out of `completion_tokens`.
    left_out = reasoning if job.order.model.startswith("grok") else 0
    prices = map(Decimal, options.token_prices)
    job.charge.cost = sum(count * price for count, price in zip(used, prices, strict=True)) / 10**6
    return {
        "id": job.id,
        "object": "chat.completion",
        "created": int(time.time()),
        "model": job.order.model,
        "choices": [{"index": 0, "message": message, "finish_reason": finish_reason}],
        "usage": {
            "prompt_tokens": used[0],
            "completion_tokens": used[1] - left_out,
            "completion_tokens_details": {"reasoning_tokens": reasoning},
            "total_tokens": sum(used),
        },
    }


def _answer(task, asked, fate):
    language = task["language"].partition(" (")[0]
    if fate is Mishap.WRONG_LANGUAGE:
        return task.get("text", "This is the best that you will find anywhere")
    words, kept = WORDS[language].split(), " ".join(asked.get("keep", ())).split()

    def replaced(match):
        return match[0] if match[0] in kept else words[zlib.crc32(match[0].encode()) % len(words)]

    source = task.get("text") or f"Made for {re.sub(r'[0-9]', '', asked['product']['name'])}"
    # A unit, such as ml, follows its number and stays as it is.
    text = re.sub(r"(?<!\d )\b[^\W\d]+", replaced, source)
    if task["task"] != "translate":
        text = text[: task["max_characters"]].strip()
    if fate is Mishap.CHANGED_NUMBER:
        text = re.sub(r"(?<![{\d])\d+", lambda number: f"{number[0]}0", text)
    return text


def _tokens(text):
    return math.ceil(len(text.encode()) / _BYTES_A_TOKEN)
