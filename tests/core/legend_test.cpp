#include "core/base/json/json_writer.h"
#include "core/base/random.h"
#include "core/legend/forms/legend_file.h"
#include "core/legend/forms/legend_json.h"
#include "core/legend/forms/legend_php.h"
#include "core/legend/proposal.h"
#include "tests/support/level_fixtures.h"

using namespace tw;
using namespace tw::test;

namespace {

QString valueAt(const Legend &legend, QRgb color, const ImageInfo &image = {})
{
    const Matcher matcher(legend);
    const Match match = matcher.match(image, color);
    return match.unknown ? "unknown" : displayText(matcher.valueOf(match));
}

Result<Legend> phpColors(const QString &entries, Diagnostics &warnings)
{
    return parseLegendPhp("<?php\n$config = ['colors' => [\n" + entries + "\n]];", "c.php", warnings);
}

QStringList keysOf(const Legend &legend)
{
    QStringList keys;
    for (const LegendEntry &entry : legend.entries)
        keys << entry.key.toString();
    return keys;
}

} // namespace

class LegendTest : public QObject {
    Q_OBJECT

private slots:
    void keysAreReadInAnySpelling()
    {
        const QList<std::pair<QString, QString>> spellings{
            {"#FF00aa", "ff00aa"}, {"007", "7"}, {"??Ff??80", "??ff??80"}, {"Transparent", "transparent"}};
        for (const auto &[given, stored] : spellings)
            QCOMPARE(ColorKey::parse(given)->toString(), stored);
        for (const QString bad : {"", "ff00", "1234", "?f0000", "gg0000", "-1", "+10000", "0xff00", "ff0000f"})
            QVERIFY2(!ColorKey::parse(bad, 1), qPrintable(bad));
    }

    void matchingFollowsItsOrder()
    {
        const Legend legend = legendOf(R"({"default": -1, "tolerance": 2, "colors": {
            "1": {"value": "index"}, "102030": {"value": "rgb"}, "102030fe": {"value": "rgba"},
            "??00??": {"object": {}}, "????07": {"value": ["$r", "$b"]}, "80????": {"value": "late"},
            "102034": {"value": "later"}}})");
        const ImageInfo indexed{.palette = {0xFF102030, 0xFF102030}};
        QCOMPARE(valueAt(legend, 1, indexed), "index");
        QCOMPARE(valueAt(legend, 0, indexed), "rgb");
        QCOMPARE(valueAt(legend, 0xFE102030), "rgba");
        QCOMPARE(valueAt(legend, 0xFF800007), "[128,7]");
        QCOMPARE(valueAt(legend, 0xFF010001), "-1");
        QCOMPARE(valueAt(legend, 0x00102030), "-1");
        QCOMPARE(valueAt(legend, 0x00102030, {.colorKey = 0xFF102030}), "rgb");
        QCOMPARE(valueAt(legend, 0xFF102032), "rgb");
        QCOMPARE(valueAt(legend, 0xFF102033), "later");
        QCOMPARE(valueAt(legend, 0xFF132030), "unknown");
        QCOMPARE(valueAt(legend, 0xFD102030), "unknown");
    }

    void theEraserPaintsTheFirstPlainDefault()
    {
        const QString colors = R"("colors": {"??0000": {}, "ff0000": {"value": 0, "object": {}},
                                             "000000": {"value": 1}, "ffffff": {"value": 0}}})";
        QCOMPARE(legendOf("{" + colors).emptyKey().toString(), "ffffff");
        QCOMPARE(legendOf(R"({"default": 1, )" + colors).emptyKey().toString(), "000000");
        QCOMPARE(legendOf(R"({"default": 5, )" + colors).emptyKey().toString(), "transparent");
        QCOMPARE(legendOf(R"({"empty": "ff0000", )" + colors).emptyKey().toString(), "ff0000");
    }

    void aStoredLegendIsSavedAsItWasRead()
    {
        Diagnostics warnings;
        const QString path = sourcePath("tests/data/legend_v1.json");
        const Result<Legend> legend = readLegend(path, warnings);
        TW_VERIFY_OK(legend);
        QCOMPARE(legend->grid.kind, GridKind::HexFlat);
        QCOMPARE(legend->entries[1].frame, QRect(0, 16, 64, 64));
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(legendText(*legend, path, warnings), file.readAll());
        QCOMPARE(legend->movedTo(sourcePath("tests/legend.json")).entries[1].art, "data/art/wall.png");
    }

    void fieldsAreReadInAnyCaseAndSlipsAreNamed()
    {
        for (const QString text : {"{\"Flip_Y\": true, \"Colors\": {\"??0000\": {\"VALUE\": \"$R\", \"name\": \"a\", "
                                   "\"Name\": 1, \"effect\": 2,\n\"objet\": {}}}}",
                                   "<?php return ['Flip_Y' => true, 'Colors' => ['??0000' => ['VALUE' => '$R', 'name' "
                                   "=> 'a', 'Name' => 1, 'effect' => 2,\n'objet' => []]]];"}) {
            Diagnostics warnings;
            const Result<Legend> legend = parseLegend(text, "l", warnings);
            TW_VERIFY_OK(legend);
            QVERIFY(legend->flipY);
            QCOMPARE(valueAt(*legend, 0xFF070000), "7");
            QCOMPARE(legend->entries[0].unknownFields.size(), 3U);
            QCOMPARE(warnings.size(), 1U);
            TW_VERIFY_CONTAINS(warnings[0].toString(), "l:2: warning: the field \"objet\"");
        }
    }

    void commentsStayWithTheirEntries()
    {
        Legend legend = parseLegendJson("{\"Tolerance\": 2, // JPEG\n\"Colors\": {\n// Ground\n\"#FF0000\": {},\n"
                                        "\"00ff00\": {} // Grass\n// Spare\n}}",
                                        "l")
                            .value();
        std::swap(legend.entries[0], legend.entries[1]);
        legend.entries[1].key = ColorKey::ofIndex(3);
        QCOMPARE(legendJsonText(legend),
                 "{\n  \"version\": 1,\n  \"tolerance\": 2, // JPEG\n  \"colors\": {\n"
                 "    \"00ff00\": {}, // Grass\n    // Spare\n    // Ground\n    \"3\": {}\n  }\n}\n");
    }

    void badJsonNamesItsLine_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("version") << "{\"colors\": {\"x\": 1},\n\"version\": 7}"
                                 << "l:2: error: this legend has version 7";
        QTest::newRow("key") << "{\"colors\": {\n\"red\": {}}}" << "l:2: error: \"red\"";
        QTest::newRow("twin") << "{\"colors\": {\"01\": {},\n\"1\": {}}}" << "l:2: error: the colour 1";
        QTest::newRow("merge") << "{\"colors\": {\"1\": {\n\n\"merge\": \"row\"}}}" << "l:3: error: \"merge\"";
        QTest::newRow("scale") << "{\"colors\": {},\n\"scale\": 0}" << "l:2: error: \"scale\"";
        QTest::newRow("entry") << "{\"colors\": {\n\"1\": 5}}" << "l:2: error: the entry";
        QTest::newRow("array") << "[]" << "not a legend";
    }

    void badJsonNamesItsLine()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        TW_VERIFY_CONTAINS(failureOf(parseLegendJson(text, "l")), message);
    }

    void phpValues_data()
    {
        QTest::addColumn<QString>("php");
        QTest::addColumn<QString>("json");
        QTest::newRow("integers") << "[0x1F, 017, 0b11, 1_000, -4, +4]" << "[31,15,3,1000,-4,4]";
        QTest::newRow("floats") << "[1.0, .5, 1e25, 15E-8, 9223372036854775808]"
                                << "[1,0.5,1.0e+25,1.5e-7,9.223372036854776e+18]";
        QTest::newRow("words") << "array(TRUE, False, null,)" << "[true,false,null]";
        QTest::newRow("single") << "'a\\'b\\\\c\\n$x'" << "\"a'b\\\\c\\\\n$x\"";
        QTest::newRow("double") << "\"\\x41\\102\\u{e9}\\t\\$x\\q $\"" << "\"AB\\u00e9\\t$x\\\\q $\"";
        QTest::newRow("list keys") << "[0 => 'a', '1' => 'b', 'c']" << "[\"a\",\"b\",\"c\"]";
        QTest::newRow("other keys") << "[5 => 'a', 'b']" << "{\"5\":\"a\",\"6\":\"b\"}";
        for (const char *falsy : {"''", "'0'", "false", "null", "0.0", "[]"})
            QTest::newRow(falsy) << falsy << "0";
    }

    void phpValues()
    {
        QFETCH(QString, php);
        QFETCH(QString, json);
        Diagnostics warnings;
        const Result<Legend> legend = phpColors("'ff0000' => ['value' => " + php + "]", warnings);
        TW_VERIFY_OK(legend);
        QCOMPARE(QString::fromStdString(toJsonText(*legend->entries[0].value, {.php = true})), json);
    }

    void phpKeysAndNames()
    {
        Diagnostics warnings;
        const Result<Legend> legend = phpColors("// Ground\n208600 => [], # Pipe\n000012 => [] /* Ink */,\n"
                                                "'red' => [],\n'7f000000' => [],\n// Twins\n"
                                                "'FF0000' => ['value' => 1],\n'ff0000' => ['value' => 2] // Last",
                                                warnings);
        TW_VERIFY_OK(legend);
        QCOMPARE(keysOf(*legend), QStringList({"208600", "000012", "00000000", "00000001", "ff0000"}));
        QCOMPARE(legend->entries[0].name, "Pipe");
        QCOMPARE(legend->entries[1].name, "Ink");
        QCOMPARE(legend->entries[2].name, "");
        QCOMPARE(legend->entries[4].name, "Last");
        QCOMPARE(valueAt(*legend, 0xFFFF0000), "2");
        QCOMPARE(warnings.size(), 2U);
        QCOMPARE(warnings[0].line, 6);
        QCOMPARE(warnings[1].line, 10);
    }

    void phpStatements()
    {
        Diagnostics warnings;
        const Result<Legend> legend =
            parseLegendPhp("<?PHP $v = ['n' => 3]; $c['colors'][] = ['value' => $v['n']]; // First\n"
                           "$c['colors']['00ff00']['value'] = 4 ?>\n<?php return $c ?>\n",
                           "c.php", warnings);
        TW_VERIFY_OK(legend);
        QCOMPARE(keysOf(*legend), QStringList({"0", "00ff00"}));
        QCOMPARE(legend->entries[0].name, "First");
        QCOMPARE(displayText(*legend->entries[0].value), "3");
        QCOMPARE(valueAt(*legend, 0xFF00FF00), "4");
    }

    void phpThatIsNotDataIsRefused()
    {
        for (const QString code : {"unlink('x');", "$a = 1 + 2;", "$a = \"$b\";", "$a = $b;", "$a = WALL;", "$a = 'x",
                                   "/* x", "$a = 1; $a[0] = 2;", "$a = \"\\xff\";", "$a = 09;", "?> text"}) {
            Diagnostics warnings;
            TW_VERIFY_CONTAINS(failureOf(parseLegendPhp("<?php\n\n" + code, "c.php", warnings)), "c.php:3: error");
        }
    }

    void phpCannotGrowWithoutBound()
    {
        for (const QString &code : {"$a = " + QString(5000, '['), "$a = 1;" + QString("$a = [$a];").repeated(100),
                                    "$a = '" + QString(9999, 'x') + "';" + QString("$a = [$a, $a];").repeated(40),
                                    "$a" + QString("[0]").repeated(100) + " = 1;"}) {
            Diagnostics warnings;
            TW_VERIFY_CONTAINS(failureOf(parseLegendPhp("<?php " + code, "c.php", warnings)), "limit");
        }
    }

    void phpRoundTripKeepsText()
    {
        Legend legend = legendOf(R"({"colors": {"ff000080": {"value": 1.5}, "ff000081": {"value": 1.5},
                                                "3": {"name": "Door", "value": [1, {"a": null}]}}})");
        legend.entries[2].object = Json::object({{"say", "it's \\ \"$x\"\r\n?> é"}});
        Diagnostics warnings;
        const Result<Legend> back = parseLegendPhp(legendText(legend, "c.php", warnings), "c.php", warnings);
        TW_VERIFY_OK(back);
        QVERIFY(warnings.empty());
        QVERIFY(back->entries == legend.entries);
    }

    void otherFormsWarnOfWhatTheyLose()
    {
        const Legend legend = legendOf(R"({"flip_y": true, "colors": {"??0000": {}, "ff000080": {"value": 1},
                                           "00ff00": {"name": "Start", "value": false, "max": 1}}})");
        Diagnostics warnings;
        legendText(legend, "c.php", warnings);
        QCOMPARE(warnings.size(), 4U);
        TW_VERIFY_CONTAINS(warnings[3].cause, "value, max");
        QCOMPARE(legendText(legend, "cave.gpl", warnings),
                 "GIMP Palette\nName: cave\nColumns: 0\n#\n  0 255   0\tStart\n");
        TW_VERIFY_CONTAINS(warnings.back().cause, "??0000, ff000080");
    }

    void proposalsNumberOnCommonestFirst()
    {
        LegendProposal fresh;
        LegendProposal grown(legendOf(R"({"colors": {"000000": {"value": 7}}})"));
        for (LegendProposal *proposal : {&fresh, &grown}) {
            proposal->add({}, 0xFF000000, 2);
            proposal->add({}, 0x00123456, 1);
            proposal->add({}, 0xFFFF0000, 2);
            proposal->add({}, 0xFFFF0000, 2);
        }
        QCOMPARE(keysOf(fresh.legend()), QStringList({"ff0000", "000000", "transparent"}));
        QCOMPARE(valueAt(fresh.legend(), 0xFF000000), "1");
        QCOMPARE(keysOf(grown.legend()), QStringList({"000000", "ff0000"}));
        QCOMPARE(valueAt(grown.legend(), 0xFFFF0000), "8");
    }

    void proposalsKeepDifferentSamplesApart()
    {
        const auto proposed = [](const std::vector<std::pair<ImageInfo, Sample>> &samples) {
            LegendProposal proposal;
            for (const auto &[image, sample] : samples)
                proposal.add(image, sample, 1);
            return proposal.legend();
        };
        QCOMPARE(keysOf(proposed({{{}, 0xFFFF0000}, {{}, 0xFEFF0000}, {{}, 0xFE0000FF}})),
                 QStringList({"ff0000fe", "0000ff", "ff0000"}));
        const ImageInfo twins{.palette = {0xFF000000, 0xFF5A5A5A, 0xFF5A5A5A}};
        const ImageInfo other{.palette = {0xFF5A5A5A, 0xFF000000}};
        QCOMPARE(keysOf(proposed({{twins, 0}, {twins, 1}, {twins, 2}})), QStringList({"1", "2", "000000"}));
        QCOMPARE(keysOf(proposed({{twins, 1}, {other, 0}})), QStringList({"5a5a5a"}));
        // The key 1 would take the other image's black too.
        QCOMPARE(keysOf(proposed({{twins, 1}, {twins, 2}, {other, 1}})), QStringList({"2", "000000", "5a5a5a"}));

        ImageInfo deep{.grey = true, .bitDepth = 16};
        for (int sample = 0; sample <= 0xFFFF; ++sample)
            deep.palette.push_back(qRgb(sample >> 8, sample >> 8, sample >> 8));
        const Legend heights = proposed({{deep, 1}, {deep, 2}, {deep, 900}});
        QCOMPARE(keysOf(heights), QStringList({"1", "2", "900"}));
        QCOMPARE(valueAt(heights, 900, deep), "2");
    }

    void rangesAndTheirVariables()
    {
        const Legend legend =
            legendOf("{\"version\": 2, \"colors\": {\"000100-000400\": {\"value\": [\"$n\", \"$gb\", \"$rgb\"]},"
                     "\"ff????\": {\"value\": \"$rg\"}, \"2-3\": {\"value\": [\"$i\", \"$n\"]}}}");
        QCOMPARE(valueAt(legend, 0xFF000102), "[2,258,258]");
        QCOMPARE(valueAt(legend, 0xFF000401), "unknown");
        QCOMPARE(valueAt(legend, 0xFFFF0100), "65281");
        QCOMPARE(valueAt(legend, 3, {.palette = std::vector<QRgb>(4, 0xFF808080)}), "[3,1]");
        QCOMPARE(valueAt(legendOf("{\"colors\": {\"ff????\": {\"value\": \"$rg\"}}}"), 0xFFFF0100), "$rg");
        TW_VERIFY_CONTAINS(failureOf(parseLegendJson("{\"colors\": {\"2-3\": {}}}", "a.json")), "version 2");
    }

    void theNearestColourIsThatOfAFullSearch()
    {
        Random random(1);
        const auto anyColor = [&] { return qRgb(random.below(24), random.below(24), random.below(24)); };
        std::vector<NearestColor::Item> items(300);
        for (int number = 0; NearestColor::Item &item : items)
            item = {anyColor(), number++};
        const NearestColor tree(items);
        for (int round = 0; round < 500; ++round) {
            const QRgb color = anyColor();
            const auto apart = [&](const NearestColor::Item &item) {
                return std::max({std::abs(qRed(item.color) - qRed(color)), std::abs(qGreen(item.color) - qGreen(color)),
                                 std::abs(qBlue(item.color) - qBlue(color))});
            };
            const NearestColor::Item best = std::ranges::min(items, {}, apart);
            QCOMPARE(tree.find(color, 2), apart(best) <= 2 ? best.number : -1);
        }
    }

    void palettesAndTablesAreLegends()
    {
        const std::vector<std::array<QString, 3>> cases{
            {"a.GPL", "GIMP Palette\rName: x\r#\r  1 2 3\tUntitled\r1 2 3\r255\t0 0 7 hot coals",
             "010203=0= ff0000=2=7 hot coals"},
            {"a.gpl", "GIMP Palette\nChannels: RGBA\n1 2 3 128 Mist\n", "01020380=0=Mist"},
            {"a.pal", "JASC-PAL\r\n0100\r\n2\r\n1 2 3\r\n0 0 0 0\r\n", "010203=0= transparent=1="},
            {"a.hex", "; ours\nFF0000\n\n#00ff00 Grass", "ff0000=0= 00ff00=1=Grass"},
            {"a.csv", "Provinces\n\nid;R;G;B;x;x\n# sea\n1,5;1;2;3;\"a;\"\"b\"\"\";x\n;;;;\n", "010203=1.5=a;\"b\""},
            {"a.csv", "Name, Colour, id\nBay, #f00, 7\nDune, 0x0000ff, dry", "ff0000=7=Bay 0000ff=\"dry\"=Dune"},
            {"a.tsv", "id\thex\tvalue\n9\t000012\t-4", "000012=-4=9"},
            {"a.csv", "color\nffffff\n000000\n", "ffffff=0= 000000=1="},
            {"a.gpl", "GIMP Palette\n\n1 2 256\n", "a.gpl:3: error: \"1 2 256\" is not a colour"},
            {"a.pal", "RIFF", "binary RIFF"},
            {"a.csv", "1,2,3\n", "a.csv:1: error: this table has no header"},
            {"a.csv", "id,hex\n\"a\nb\",ff0000\n2,12\n", "a.csv:4: error: \"12\" is not a colour"},
            {"a.csv", "id,hex\n1,\"ff0000\n2,00ff00\n", "a.csv:2: error: a quote"},
            {"a.csv", "id,hex\n1,ff0000\n2,ff0000\n", "ff0000=1= a.csv:3: warning"}};
        for (const auto &[name, text, expected] : cases) {
            Diagnostics warnings;
            const Result<Legend> legend = decodeLegend(text.toUtf8(), name, warnings);
            QStringList read{failureOf(legend)};
            for (const LegendEntry &entry : legend ? legend->entries : std::vector<LegendEntry>())
                read << QString("%1=%2=%3")
                            .arg(entry.key.toString(), QString::fromStdString(toJsonText(*entry.value)), entry.name);
            for (const Diagnostic &each : warnings)
                read << each.toString();
            TW_VERIFY_CONTAINS(read.join(' '), expected);
        }
    }

    void damagedPhpGivesALegendOrALine()
    {
        const QString whole = "<?php $e = ['a' => \"x\\u{41}\", 1.5e3]; /* c */\n"
                              "$config = array('colors' => [0x10 => ['value' => -1, 'object' => $e], # n\n]); ?>";
        const QString slips = "'\"[](),;$\\=>?-.0ex/*#\n";
        Random random(1);
        for (int round = 0; round < 3000; ++round) {
            QString text = whole;
            for (int slip = random.between(1, 3); slip > 0; --slip)
                text.replace(random.below(text.size()), random.below(3), slips[random.below(slips.size())]);
            Diagnostics warnings;
            const Result<Legend> legend = parseLegendPhp(text, "c.php", warnings);
            if (legend)
                TW_VERIFY_OK(parseLegendJson(legendJsonText(*legend), text));
            else
                QVERIFY2(legend.error().line <= text.count('\n') + 1, qPrintable(text));
        }
    }
};

QTEST_GUILESS_MAIN(LegendTest)
#include "legend_test.moc"
