#include "core/base/files/file_io.h"
#include "core/base/random.h"
#include "core/tile/file/tile_file.h"
#include "tests/support/tile_pack.h"

using namespace tw;
using namespace tw::test;

namespace {

ParsedTile parse(const QByteArray &bytes)
{
    return parseTile(decodeLegacyText(bytes, {}).value_or(TextFile()), "a.tile.txt");
}

/// The tile in one fixed form, whatever it was read from.
QByteArray meaning(Tile tile)
{
    tile.source = {};
    tile.stated = {};
    return tileBytes(tile);
}

void editAtRandom(Tile &tile, Random &random)
{
    const QPoint point(random.between(-99, 99), random.between(-99, 99));
    const auto at = tile.elements.begin() + random.below(std::max<qint64>(std::ssize(tile.elements), 1));
    switch (random.below(tile.elements.empty() ? 5 : 9)) {
    case 0:
        tile.elementOffset = point;
        tile.version = QString::number(point.x());
        break;
    case 1:
        tile.ground = random.coin() ? Identifier() : Identifier{"P", "g", "n"};
        tile.groundRendered = random.coin();
        break;
    case 2:
        tile.borderPosition = point;
        break;
    case 3:
        tile.maskActive = random.coin();
        break;
    case 4:
        tile.elements.insert(at, {{"", "g", "new one"}, Layer::Ground, point});
        break;
    case 5:
        tile.elements.erase(at);
        break;
    case 6:
        tile.elements.push_back(Element(*at));
        break;
    case 7:
        std::swap(*at, tile.elements.back());
        break;
    default:
        *at = {at->id, static_cast<Layer>(random.below(3)), point, random.coin(), random.below(3), at->origin};
    }
}

const QByteArray untidyTile = "// mine\n#elements\nELEMENT : flipped : TRUE position:( 1,-2 )id:\"g/n\"glow:2\n"
                              "// between\nelement:id:\"a\\b\\c\"\n# Notes\nsize: mine\n#Canvas\n\tSize:(3,4)";

} // namespace

class TileFileTest : public QObject {
    Q_OBJECT

private slots:
    void aVersion1FileOpensWhole()
    {
        const QString path = sourcePath("tests/data/tile_v1.tile.txt");
        const auto [tile, diagnostics] = readTile(path);
        QVERIFY(diagnostics.empty());
        QCOMPARE(tile.groundPosition, QPoint(2, -3));
        QVERIFY((tile.elements.at(0) == Element{{"Vale", "reeds", "tall_0"}, Layer::Ground, {-5, 40}, true, 2, 0}));
        QCOMPARE(tileBytes(tile), readFile(path).value());
    }

    void readsEveryField()
    {
        const auto [tile, diagnostics] = parse(sampleTile().replace("true\r\n\r\n", "false\r\n\r\n"));
        QVERIFY(diagnostics.empty());
        QCOMPARE(tile.version, "1.0");
        QCOMPARE(tile.size, QSize(200, 200));
        QVERIFY((tile.ground == Identifier{"Vale", "grass", "plain"}));
        QCOMPARE(tile.borderPosition, QPoint(20, 20));
        QVERIFY(!tile.groundRendered && !tile.maskActive);
        QVERIFY((tile.elements.at(1) == Element{{"Vale", "firs", "fir_1"}, Layer::Main, {120, 100}, true, 0, 1}));
        QCOMPARE(sourceLine(tile, tile.elements.at(1)), 25);
    }

    void readsAnyOrderAndWarnsOfWhatItDoesNotKnow()
    {
        const auto [tile, diagnostics] = parse(untidyTile);
        QCOMPARE(diagnostics.size(), 2U);
        QVERIFY(!hasErrors(diagnostics));
        QCOMPARE(diagnostics[0].line, 3);
        QCOMPARE(diagnostics[1].line, 6);
        QCOMPARE(tile.size, QSize(3, 4));
        QVERIFY(tile.groundRendered && tile.maskActive && tile.ground.isEmpty());
        QVERIFY((tile.elements.at(0) == Element{{"", "g", "n"}, Layer::Main, {1, -2}, true, 0, 0}));
    }

    void keepsTheBytesOfAnyEncodingAndLineEnd()
    {
        const QString text = QString(sampleTile()).replace("fir_1", "mélèze");
        for (const TextEncoding encoding : {TextEncoding::Utf8, TextEncoding::Utf8WithBom, TextEncoding::Utf16Little,
                                            TextEncoding::Utf16Big, TextEncoding::Windows1252}) {
            for (const char *ending : {"\n", "\r", "\r\n", " \t\n\n"}) {
                QString saved = QString(text).replace("\r\n", ending).trimmed();
                Tile tile = parse(encodeText(saved, encoding)).tile;
                QCOMPARE(meaning(tile), meaning(parse(text.toUtf8()).tile));
                QCOMPARE(tileBytes(tile), encodeText(saved, encoding));
                tile.elements[0].position = {-5, 7};
                QCOMPARE(tileBytes(tile), encodeText(saved.replace("(60, 80)", "(-5, 7)"), encoding));
            }
        }
    }

    void rewritesOnlyTheChangedValues()
    {
        Tile tile = parse(untidyTile).tile;
        tile.elements[0].flipped = false;
        tile.elements[0].layer = Layer::Air;
        tile.elements.pop_back();
        QCOMPARE(tileBytes(tile), QByteArray(untidyTile)
                                      .replace("TRUE", "false")
                                      .replace("\"glow", "\" layer:air glow")
                                      .replace("element:id:\"a\\b\\c\"\n", ""));
        QCOMPARE(tileDiff(tile).mid(3), (QStringList{"@@ -5,1 +4,0 @@", "-element:id:\"a\\b\\c\""}));
    }

    void aRemovedBorderLosesItsIdLine()
    {
        Tile tile = parse(sampleTile()).tile;
        tile.border = {};
        QCOMPARE(tileBytes(tile), sampleTile().replace("id: \"Vale\\thin\\frame\"\r\n", ""));
    }

    void addsWhatIsMissingAtItsUsualPlace()
    {
        const Tile whole = parse(sampleTile()).tile;
        Tile fromNothing = newTile({200, 200});
        Tile fromSize = parse("# CANVAS\r\n\r\nsize: (200, 200)\r\n").tile;
        for (Tile *tile : {&fromNothing, &fromSize}) {
            const auto source = tile->source;
            *tile = whole;
            tile->source = source;
            tile->stated = {TileField::ElementOffset, TileField::GroundRender, TileField::MaskActive};
            QCOMPARE(tileBytes(*tile), sampleTile());
        }
    }

    void namesTheLineOfABadValue_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("word");
        const auto row = [](const char *from, const char *to, int line, const char *word) {
            QTest::newRow(to) << QByteArray(from) << QByteArray(to) << line << word;
        };
        row("(200, 200)", "(0, 200)", 4, "greater than zero");
        row("(200, 200)", "(200, wide)", 4, "size");
        row("(200, 200)", "(60000, 60000)", 4, "limit");
        row("size:", "// size:", 1, "no canvas size");
        row("render: true", "render: yes", 11, "true or false");
        row("render: true", "render true", 11, "colon");
        row("(60, 80)", "(60, 1000001)", 24, "limit");
        row("(60, 80)", "(99999999999999999999999, 0)", 24, "limit");
        row("(60, 80)", "(60.5, 80)", 24, "whole numbers");
        row("main position:(60", "sky position:(60", 24, "layer");
        row("Vale\\firs\\fir_0", "..\\fir_0", 24, "outside");
        row("Vale\\firs\\fir_0", "C:\\fir_0", 24, "outside");
        row("Vale\\firs\\fir_0", "/fir_0", 24, "outside");
        row("id:\"Vale\\firs\\fir_0\"", " ", 24, "no id");
        row("fir_0\"", "fir_0", 24, "quotation");
    }

    void namesTheLineOfABadValue()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(int, line);
        QFETCH(QString, word);
        const Diagnostics diagnostics = parse(sampleTile().replace(from, to)).diagnostics;
        QCOMPARE(diagnostics.size(), 1U);
        QVERIFY(hasErrors(diagnostics));
        QCOMPARE(diagnostics[0].line, line);
        TW_VERIFY_CONTAINS(diagnostics[0].toString(), word);
    }

    void randomEditsSurviveSaving()
    {
        Random random(1);
        const std::array<QByteArray, 3> starts{sampleTile(), untidyTile, "#CANVAS\nsize:(1,1)\n#GROUND\n#BORDER"};
        for (int round = 0; round < 600; ++round) {
            Tile tile = parse(starts[round % starts.size()]).tile;
            for (int edits = random.below(8); edits > 0; --edits)
                editAtRandom(tile, random);
            const ParsedTile again = parse(tileBytes(tile));
            QVERIFY2(!hasErrors(again.diagnostics), tileBytes(tile));
            QCOMPARE(meaning(again.tile), meaning(tile));
            const TileText text = formatTile(tile);
            for (size_t i = 0; i < tile.elements.size(); ++i)
                QCOMPARE(text.elementLines[i] + 1, sourceLine(again.tile, again.tile.elements[i]));
        }
    }

    void slipsAreRefusedOrKept()
    {
        Random random(2);
        const QByteArray slips = "\"(),:#/\\- \n9";
        for (int round = 0; round < 3000; ++round) {
            QByteArray text = sampleTile();
            text.replace(random.below(text.size()), random.below(4), slips.mid(random.below(slips.size() + 1), 1));
            if (const ParsedTile parsed = parse(text); !hasErrors(parsed.diagnostics))
                QCOMPARE(tileBytes(parsed.tile), text);
        }
    }

    void elementsTravelAsText()
    {
        const std::vector<Element> elements{{{"P", "g", "tall"}, Layer::Ground, {-3, 4}, true, 7}};
        QVERIFY(parseElements(formatElements(elements)) == elements);
        QVERIFY(parseElements("anything else").empty());
    }
};

QTEST_GUILESS_MAIN(TileFileTest)
#include "tile_file_test.moc"
