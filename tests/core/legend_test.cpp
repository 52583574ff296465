#include "core/base/json_writer.h"
#include "core/base/random.h"
#include "core/legend/legend_file.h"
#include "core/legend/legend_json.h"
#include "core/legend/legend_php.h"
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
            proposal->add({}, 0xFEFF0000, 2);
            proposal->add({}, 0xFFFF0000, 2);
        }
        QCOMPARE(keysOf(fresh.legend()), QStringList({"ff0000", "000000", "transparent"}));
        QCOMPARE(valueAt(fresh.legend(), 0xFF000000), "1");
        QCOMPARE(keysOf(grown.legend()), QStringList({"000000", "ff0000"}));
        QCOMPARE(valueAt(grown.legend(), 0xFFFF0000), "8");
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
