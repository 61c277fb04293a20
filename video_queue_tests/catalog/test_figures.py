import pytest

from video_queue.catalog.copy.figures import figures_in


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("Now only $1,299.90!", ["1299.9"]),
        ("Nur 19,99 € statt 25 EUR", ["19.99", "25"]),
        ("BLACK FRIDAY -30%", ["30%"]),
        ("50% off today, or save 20 %", ["50%", "20%"]),
        ("Up to 70% OFF", ["up to 70%"]),
        ("Bis zu 40 % Rabatt", ["up to 40%"]),
        ("Rabat 15%, 20% de descuento, скидка 10%", ["15%", "20%", "10%"]),
        ("%25 indirim", ["25%"]),
        ("30%オフ", ["30%"]),
        ("100% cotton, 30% lighter and 20-30% humidity", []),
        ("Cotton -95%, elastane -5%", []),
        ("40% off-white wool, 2 ft long", []),
    ],
)
def test_amounts_and_discounts_are_found_and_other_numbers_are_not(text, figures):
    assert [str(each) for each in figures_in(text)] == figures
