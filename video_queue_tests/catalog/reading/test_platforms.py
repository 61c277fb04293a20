import json
from datetime import UTC, datetime

import pytest

from video_queue.model.catalog.products import Price
from video_queue_tests.catalog.reading.support import findings, offers, read, values

URL = "https://shop.example"


def parsed(reading, field):
    return [json.loads(each) for each in values(reading, field)]


@pytest.mark.parametrize(
    "header",
    [
        "Handle,Title,Body (HTML),Status,Variant SKU,Variant Price,Variant Compare At Price,"
        "Image Src,Image Position,Variant Image",
        "URL handle,Title,Description,Status,SKU,Price,Compare-at price,"
        "Product image URL,Image position,Variant image URL",
    ],
)
def test_shopify_rows_fold_by_handle(header):
    reading = read(f"""{header}
mug,Mug,<p>Big</p>,active,'0017,12.00,15.00,{URL}/side.jpg,2,
cap,Cap,,Active,,5.00,,,1,{URL}/cap.jpg
mug,,,,M-2,9.00,20.00,{URL}/front.jpg,1,
mug,,,,,,,{URL}/back.jpg,3,
hat,Hat,,draft,,7.00,,,,
""")
    assert reading.platform == "shopify"
    assert values(reading, "id", "description", "price", "old_price", "image", "usable") == [
        ("mug", "Big", "12.00", "15.00", f"{URL}/front.jpg", True),
        ("cap", None, "5.00", None, f"{URL}/cap.jpg", True),
        ("hat", None, "7.00", None, None, False),
    ]
    assert parsed(reading, "skus") == [["0017", "M-2"], [], []]
    assert parsed(reading, "offer_ids") == [["0017", "M-2"], ["cap"], ["hat"]]
    assert findings(reading) == [(2, "price", "normalized"), (6, "status", "skipped")]


@pytest.mark.parametrize(
    "header",
    [
        "ID,Type,SKU,Name,Published,Visibility in catalog,Description,Date sale price ends,"
        "Sale price,Regular price,Categories,Images,Parent",
        'ID,Typ,Artikelnummer,Name,Veröffentlicht,Sichtbarkeit im Katalog,Beschreibung,"Datum, an '
        'dem Angebotspreis endet",Angebotspreis,Regulärer Preis,Kategorien,Bilder,'
        "Übergeordnetes Produkt",
        "ID,Тип,Артикул,Имя,Опубликован,Видимость в каталоге,Описание,Дата окончания действия "
        "продажной цены,Цена распродажи,Базовая цена,Категории,Изображения,Родительский",
        "ID,Typ,Artikelnummer,Namn,Publicerad,Synlighet i katalog,Beskrivning,Datum när reapriset "
        "upphör,Reapris,Ordinarie pris,Kategorier,Bilder,Överordnad",
    ],
)
def test_woocommerce_variations_fold_into_their_parent_wherever_they_are(header):
    reading = read(
        rf"""{header}
20,variation,T-OFF,Tee - Off,0,visible,,,,1,,,tee
21,variation,T-S,Tee - S,1,visible,,2027-03-31,"8,50",10,,{URL}/s.jpg,tee
10,variable,tee,Tee,1,visible,[vc_row]a\nb \\n,,,,"Sale, Tops > Tees","{URL}/t.jpg, {URL}/u.jpg",
11.0,variable,,Cap,1,visible,,,,,,,
22,variation,,Cap - Red,1,visible,,2027-01-31,2,5,,{URL}/red.jpg,id:11
12,simple,,Draft,'-1,visible,,,,5,,{URL}/d.jpg,
13,simple,,Secret,1,hidden,,,,5,,{URL}/d.jpg,
""",
        'source.timezone = "UTC"',
    )
    assert reading.platform == "woocommerce"
    assert values(reading, "id", "name", "price", "old_price", "image")[:2] == [
        ("10", "Tee", "8.50", "10", f"{URL}/t.jpg"),
        ("11", "Cap", "5", None, f"{URL}/red.jpg"),
    ]
    assert values(reading, "description", "category")[0] == ("a\nb \\n", "Tees")
    assert findings(reading) == [(7, "published", "skipped"), (8, "visibility", "skipped")]
    assert reading.prices_change_at == datetime(2027, 4, 1, tzinfo=UTC)


def test_feed_offers_fold_by_group():
    reading = read(f"""\ufeff# Required | The id; unique; short; stable,# Required | A title; plain
id,title,image_link,price,sale_price,sale_price_effective_date,item_group_id,status,product_type
a-0,Old tee,{URL}/0.jpg,1.00 USD,,,tee,archived,
a-1,Tee,{URL}/1.jpg,20.00 USD,15.00,2027-03-01T00:00-0800/2027-03-20T23:59-0800,tee,,Men > Tees
0,Mug,{URL}/2.jpg,"49,00 TND",9.00 TND,2026-01-01/2026-02-01,,,212
c,Cap,{URL}/3.jpg,5.00 EUR,,,alone,,
a-2,Tee L,{URL}/4.jpg,22.00 USD,,,tee,,
d,Hat,{URL}/5.jpg,6.00 EUR,,,,,
""")
    assert values(reading, "row", "id", "name", "price", "currency", "category") == [
        (4, "tee", "Tee", "15.00", "USD", "Tees"),
        (5, "0", "Mug", "49.00", "TND", None),
        (6, "c", "Cap", "5.00", "EUR", None),
        (8, "d", "Hat", "6.00", "EUR", None),
    ]
    assert sorted(parsed(reading, "offer_ids")[0]) == ["a-1", "a-2"]
    assert findings(reading) == [(4, "image", "warning"), (4, "price", "normalized")]


def test_a_group_does_not_take_another_products_id():
    rows = [f"{id_},Mug,{URL}/a.jpg,{group}" for id_, group in [("1", ""), ("2", "1"), ("3", "1")]]
    reading = read("\n".join(["id,title,image_link,item_group_id", *rows]))
    assert values(reading, "id") == ["1", "2"]


MAGENTO = """sku,store_view_code,name,product_online,visibility,price,special_price,\
categories,base_image,configurable_variations
T-S,,Tee S,1,Not Visible Individually,20.000000,,,/t/s.jpg,
T-S,de_de,Hemd S,,,,,,,
T,de_de,Hemd,,,,15,,,
T,,Tee&trade;,1,"Catalog, Search",99,,"Default Category,Default Category/Men/Tees",/t/t.jpg,\
"sku=T-S,size=S|sku=T-M,size=M"
T,outlet,Cheap tee,,,,,,,
OFF,,Off,2,"Catalog, Search",5,,,/o.jpg,
"""


def test_magento_children_and_store_views_fold_in():
    reading = read(MAGENTO, f'currency = "EUR"\nsource.image_base_url = "{URL}/media"')
    assert values(reading, "id", "name", "price", "category", "image", "usable") == [
        ("T", "Tee™", "20.000000", "Tees", f"{URL}/media/t/t.jpg", True),
        ("OFF", "Off", "5", None, f"{URL}/media/o.jpg", False),
    ]
    assert parsed(reading, "translations")[0] == {"de-DE": {"name": "Hemd"}}
    assert offers(reading)[0][0].prices["de-DE"] == Price("15", "20.000000", "EUR")
    assert findings(reading) == [(None, "view", "warning"), (7, "published", "skipped")]


@pytest.mark.parametrize(
    ("default", "polish", "shown"),
    [
        ("36,33,", "149,,", None),
        ("36,36,", "149,,", None),
        ("36,,", ",29,", None),
        ("36,33,2001-01-31", "149,,", Price("149", None, "PLN")),
        ("36,33,", "149,129,", Price("129", "149", "PLN")),
    ],
)
def test_a_default_views_amount_is_not_shown_in_another_currency(default, polish, shown):
    reading = read(
        "sku,store_view_code,name,base_image,price,special_price,special_price_to_date\n"
        f"a,,Bag,{URL}/a.jpg,{default}\na,pl_pl,Torba,,{polish}\n",
        'currency = "USD"\nsource.currencies = { pl-PL = "PLN" }',
    )
    assert offers(reading)[0][0].prices["pl-PL"] == shown
    assert any("default view" in each.reason for each in reading.problems) == (shown is None)


def test_magento_images_ask_for_a_base_url():
    problems = [problem for problem in read(MAGENTO).problems if problem.field == "image"]
    assert [(problem.row, problem.action) for problem in problems] == [(5, "invalid_row")]
    assert "image_base_url" in problems[0].reason


def test_bigcommerce_rows_belong_to_the_product_above():
    reading = read(f"""Item,ID,Name,SKU,Price,Sale Price,Retail Price,Is Visible,Is Featured,\
Internal Image URL (Export),Image is Thumbnail
Product,7,Towel,TW,49.00,0.00,0.00,TRUE,FALSE,,
Variant,1,,TW-1,,,,,,,
Variant,2,,TW-2,60.00,,,,,,
Image,8,,,,,,,,{URL}/side.jpg,FALSE
Image,9,,,,,,,,{URL}/main.jpg,TRUE
Product,8,Jar,JR,10.00,0.00,0.00,TRUE,FALSE,,
Variant,3,,JR-1,12.00,11.00,,,,,
Image,7,,,,,,,,{URL}/jar.jpg,FALSE
""")
    assert values(reading, "id", "price", "old_price", "image") == [
        ("7", "49.00", None, f"{URL}/main.jpg"),
        ("8", "11.00", "12.00", f"{URL}/jar.jpg"),
    ]
    assert [offer.prices[""].amount for offer in offers(reading)[0]] == ["49.00", "60.00"]


@pytest.mark.parametrize(
    ("source", "currency"), [("", None), ('columns = { price = "Price tax excluded" }', "EUR")]
)
def test_a_price_before_tax_can_be_shown_only_if_the_plan_names_its_column(source, currency):
    header = "Product ID;Active (0/1);Name *;Price tax excluded;Image URLs (x,y,z...)"
    reading = read(f"{header}\n1;1;Sink;100.50;{URL}/1", f'currency = "EUR"\n[source]\n{source}')
    assert values(reading, "price", "currency") == [("100.50", currency)]


def test_prestashop_prices_before_tax_come_with_a_warning_and_no_discount():
    reading = read(f"""Product ID;Active (0/1);Name *;Price tax excluded;Price tax included;\
Discount amount;Discount percent;Reference #;Unit price;Image URLs (x,y,z...)
1;1;Sink;100.471074;;12.10;10;;3;{URL}/f_auto,q_auto/1,{URL}/2
;;Tap;10;12.10;1.21;10;R-2;;{URL}/3
""")
    assert values(reading, "id", "price", "old_price", "image") == [
        ("1", "100.471074", None, f"{URL}/f_auto,q_auto/1"),
        ("R-2", "10.89", "12.10", f"{URL}/3"),
    ]
    assert findings(reading) == [(None, "price", "warning")]


def test_etsy_listings_without_a_sku_of_their_own_get_ids_that_ignore_their_order():
    header = "TITLE,PRICE,CURRENCY_CODE,IMAGE1,SKU"
    skus = ["own", "", "shared", "shared"]
    rows = [f"Linen throw,65,USD,{URL}/{n}.jpg,{sku}" for n, sku in enumerate(skus)]
    reading = read("\n".join([header, *rows]))
    ids = values(reading, "id")
    assert ids[0] == "own"
    assert len(set(ids)) == 4
    assert all(each.startswith("linen-throw-") for each in ids[1:])
    assert findings(reading) == [(row, "id", "normalized") for row in (3, 4, 5)]
    assert values(read("\n".join([header, *rows[::-1]])), "id") == ids[::-1]


def test_older_wix_files_add_the_surcharge_and_take_off_the_discount():
    reading = read("""handleId,fieldType,name,productImageUrl,price,surcharge,discountMode,\
discountValue,visible
p1,Product,Bag,ab_1~mv2.jpg;ab_2~mv2.jpg,20,,PERCENT,10,true
p1,Variant,,,,5,,,true
p1,Variant,,,,9,,,true
p2,Product,Cap,ab_3~mv2.jpg,20,,AMOUNT,2.5,true
p3,Product,Hat,ab_4~mv2.jpg,20,,PERCENT,0.0,true
p3,Variant,,,,-2,,,true
""")
    assert values(reading, "price", "old_price") == [("22.50", "25"), ("17.5", "20"), ("18", None)]
    assert values(reading, "image")[0] == "https://static.wixstatic.com/media/ab_1~mv2.jpg"


def test_newer_wix_files_keep_prices_and_media_on_their_own_rows():
    reading = read(f"""handle,fieldType,name,plainDescription,media,price,strikethroughPrice
p1,PRODUCT,Bag,<p>Roomy</p>,,,
p1,VARIANT,,,,20,25
p1,MEDIA,,,{URL}/1.jpg,,
p1,MEDIA,,,{URL}/2.jpg,,
""")
    assert reading.platform == "wix"
    assert values(reading, "description", "price", "old_price", "image") == [
        ("Roomy", "20", "25", f"{URL}/1.jpg")
    ]


def test_squarespace_uses_a_sale_price_only_when_on_sale():
    reading = read(f"""Product ID [Non Editable],Title,SKU,Price,Sale Price,On Sale,\
Hosted Image URLs
a1,Soap,S1,12.00,9.00,No,{URL}/1.jpg {URL}/2.jpg
,,S2,14.00,1.00,Yes,
b2,Oil,O1,30.00,25.00,Yes,{URL}/3.jpg
""")
    assert values(reading, "id", "price", "image") == [
        ("a1", "12.00", f"{URL}/1.jpg"),
        ("b2", "25.00", f"{URL}/3.jpg"),
    ]
    assert parsed(reading, "skus") == [["S1", "S2"], ["O1"]]


@pytest.mark.parametrize(
    ("plan", "price"), [("", ("10", "EUR")), ('currency = "USD"', ("14", "USD"))]
)
def test_akeneo_suffixes_give_locales_channels_and_currencies(plan, price):
    reading = read(
        "sku;family;enabled;name-en_US;name-fr_FR-mobile;name-fr_FR-ecommerce;price-USD;price-EUR;"
        f"PACK-products;picture\nA;mugs;1;Mug;Tas.;Tasse;14;10;B;{URL}/a.jpg",
        plan,
    )
    assert values(reading, "name", "price", "currency") == [("Mug", *price)]
    assert parsed(reading, "translations") == [
        {"en-US": {"name": "Mug"}, "fr-FR": {"name": "Tasse"}}
    ]


def test_shopware_variants_name_their_parent_by_its_internal_id():
    reading = read(f"""id;parent_id;product_number;name;price_net;price_gross;cover_media_url
ab12;;SW1;Lamp;10;11.90;{URL}/a.jpg
cd34;ab12;SW1.1;;;;
""")
    assert values(reading, "id", "price", "skus") == [("SW1", "11.90", '["SW1.1"]')]


def test_an_amazon_flat_file_has_its_header_in_the_third_row():
    reading = read(f"""TemplateType=fptcustom\tVersion=2027
Product Type\tSeller SKU\tProduct Name\tPrice\tMain Image URL
feed_product_type\titem_sku\titem_name\tstandard_price\tmain_image_url
home\tA1\t"Lake" mug, 12" tall\t9.99\t{URL}/a.jpg
""")
    assert values(reading, "row", "id", "name") == [(4, "A1", '"Lake" mug, 12" tall')]


def test_the_plan_can_fold_any_file_by_a_group_column():
    text = f"Style,Title,Photo,SKU\nT,Tee,{URL}/a.jpg,T-S\nT,Tee,,T-M"
    reading = read(text, 'source.columns = { id = "Style", group = "Style" }')
    assert values(reading, "id", "skus") == [("T", '["T-S","T-M"]')]


@pytest.mark.parametrize(
    "text",
    [
        "id,name,Image 1,Image 2,Image 3,Image 4\na,Mug,{0}/1.jpg,{0}/2.jpg,n/a,{0}/3.jpg",
        "Handle,Title,Image Src,Image Position\na,Mug,{0}/3.jpg,3\na,,{0}/1.jpg,1\na,,{0}/2.jpg,2",
        'ID,Name,Visibility in catalog,Images,Parent\n1,Mug,,"{0}/1.jpg, {0}/2.jpg, {0}/3.jpg",\n'
        "2,Red mug,,{0}/red.jpg,id:1",
        "id,title,image_link,additional_image_link,item_group_id\n"
        'a,Mug,{0}/1.jpg,"{0}/2.jpg,{0}/1.jpg,{0}/3.jpg",g\nb,Mug,{0}/red.jpg,{0}/red-2.jpg,g',
        'sku,store_view_code,name,base_image,additional_images\na,,Mug,/1.jpg,"/2.jpg,/3.jpg"',
        "handleId,fieldType,name,productImageUrl\na,Product,Mug,1.jpg;2.jpg;3.jpg",
        "Item,Name,Internal Image URL (Export),Image is Thumbnail\nProduct,Mug,,\n"
        "Image,,{0}/2.jpg,FALSE\nImage,,{0}/1.jpg,TRUE\nImage,,{0}/3.jpg,FALSE",
        "Product ID [Non Editable],Title,Hosted Image URLs\na,Mug,{0}/1.jpg {0}/2.jpg {0}/3.jpg",
        "item_sku,item_name,feed_product_type,main_image_url,other_image_url1,other_image_url2\n"
        "a,Mug,home,{0}/1.jpg,{0}/2.jpg,{0}/3.jpg",
    ],
    ids=lambda text: text.partition("\n")[0],
)
def test_further_images_follow_the_main_one_without_other_variants_photos(text):
    reading = read(text.format(URL), f'source.image_base_url = "{URL}"')
    assert values(reading, "image") == [f"{URL}/1.jpg"]
    assert parsed(reading, "further_images") == [[f"{URL}/2.jpg", f"{URL}/3.jpg"]]
