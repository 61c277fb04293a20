import pytest

from video_queue.catalog.copy.checks import UnusableError, checked_text
from video_queue.catalog.copy.needs import Needs
from video_queue.plan.providers import TextModel
from video_queue_tests.plans import section

WRITE = {"benefit": {"ask": "The main benefit", "max": 40}}
NEEDS = Needs("shop", TextModel(**section("text", keep=["Ridge"], write=WRITE)))
MUG = {"id": "1", "name": "Mug", "brand": "Acme", "category": None, "description": "Holds 350 ml"}


def name(text, locale):
    return NEEDS.translation(MUG | {"name": text}, "name", locale)


def headline(template):
    return NEEDS.of_plan("headline", template, "pl-PL")


BENEFIT = NEEDS.written(MUG, "benefit", "pl-PL")
SALE = "{% if local.old_price %}Sale{% endif %} now"


@pytest.mark.parametrize(
    ("string", "answer"),
    [
        (name("Ridge Trail Bottle 1.5 l", "pl-PL"), "Butelka turystyczna Ridge 1,5 l"),
        (name("Cable 1,000 m", "fr-FR"), "Câble 1\u202f000 m"),
        (name("Laptop", "pl-PL"), "Laptop"),
        (
            name("Outdoor Fleece Hoodie for Men", "de-DE"),
            "Outdoor-Fleece-Kapuzenpullover für Herren",
        ),
        (name("Acme Mug 350 ml", "ar-SA"), "كوب Acme سعة ٣٥٠ مل"),
        (name("Ridge USB Lamp", "th-TH"), "โคมไฟRidge USB"),
        (name("Ceramic Mug", "ja-JP"), "陶器のマグカップ"),
        (name("Ceramic Mug", "uk-UA"), "Керамічна чашка"),
        (name("Keeps coffee warm all day", "nb-NO"), "Holder kaffen varm hele dagen"),
        (name("Gift card $20, 15 designs", "pl-PL"), "Karta podarunkowa 20 USD, 15 wzorów"),
        (name("Gift card $20", "pl-PL"), "Karta podarunkowa 20 dolarów"),
        (name("Gift card 350 $1,000", "fr-FR"), "Carte cadeau 350, 1 000 $"),
        (name("12 Roses", "pl-PL"), "12 róż"),
        (name("2 gold rings", "pl-PL"), "2 złote pierścionki"),
        (name("1.75 reading glasses", "de-DE"), "Lesebrille 1,75"),
        (name("Sand dollar beads", "fr-FR"), "Perles en dollars des sables"),
        (BENEFIT, "Mieści aż 350 ml gorącej kawy"),
    ],
)
def test_a_good_answer_passes(string, answer):
    assert checked_text(string, answer) == " ".join(answer.split())


@pytest.mark.parametrize(
    ("string", "answer", "fault"),
    [
        (name("Bottle 1.5 l", "pl-PL"), "Butelka 15 l", "has the number 15"),
        (name("Bottle 1.5 l", "pl-PL"), "Butelka", "loses the number 1.5"),
        (name("Ridge Bottle", "pl-PL"), "Butelka Grań", "changes 'Ridge'"),
        (name("Acme Bottle", "pl-PL"), "Butelka", "changes 'Acme'"),
        (name("Ceramic Mug", "pl-PL"), "Ceramic mug", "is not in Polish"),
        (name("Mug", "ar-SA"), "Mug", "is not in Arabic"),
        (name("Ceramic Mug", "pl-PL"), "Керамическая кружка", "is not in Polish"),
        (name("Keeps coffee warm all day", "pl"), "Hält den Kaffee den ganzen Tag warm", "Polish"),
        (name("Mug", "pl-PL"), "Kubek " * 9, "the limit is 36"),
        (name("Mug", "pl-PL"), "Kubek z evil.com", "has a link"),
        (name("Mug", "pl-PL"), " ", "has no words"),
        (BENEFIT, "Keeps your coffee hot all day", "is not in Polish"),
        (NEEDS.written(MUG, "benefit", "en"), "The main benefit.", "only repeats"),
        (name("Gift card $20", "de-DE"), "Gutschein 20 €", "states a price"),
        (name("Gift card $20", "pl-PL"), "Karta podarunkowa 20 złotych", "states a price"),
        (name("$20 for 15 cups", "de-DE"), "15 $ für 20 Tassen", "states a price"),
        (name("Gift card 20", "de-DE"), "Gutschein 20 EUR", "states a price"),
        (NEEDS.written(MUG, "benefit", "en"), "Only thirty dollars", "states a price"),
        (name("Liquid bucket", "de-DE"), "Eimer für dreißig €", "states a price"),
        (BENEFIT, "Tylko $350", "states a price"),
        (headline("Meet {{ local.name }}"), "Poznaj", "template field"),
        (headline("Meet {{ local.name }}"), "Poznaj {1} {{ product.id }}", "template field"),
        (headline(SALE), "{2}Wyprzedaż{1} teraz", "template field"),
    ],
)
def test_a_bad_answer_is_refused_with_its_fault(string, answer, fault):
    with pytest.raises(UnusableError, match=fault):
        checked_text(string, answer)


def test_fields_come_back_in_the_order_of_the_translation():
    string = headline("{{ local.name }} for {{ local.price }}")
    assert checked_text(string, "Za {2}: {1}") == "Za {{ local.price }}: {{ local.name }}"


def test_a_text_with_nothing_to_translate_needs_no_string():
    assert [name("Acme Ridge 350 ml", "pl"), headline("{{ local.name }}!")] == [None, None]
