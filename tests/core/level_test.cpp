#include "core/base/json/json_writer.h"
#include "core/base/random.h"
#include "core/level/cells/cell_samples.h"
#include "core/level/level_check.h"
#include "core/level/meaning/meanings.h"
#include "core/level/text/level_import.h"
#include "core/level/text/level_text.h"
#include "tests/support/level_fixtures.h"

using namespace tw;
using namespace tw::test;

namespace {

Legend mergingLegend(const QString &merge, bool flipY = false)
{
    return legendOf(QString("{\"flip_y\": %1, \"colors\": {\"ffffff\": {\"value\": 0}, \"0000ff\": {\"value\": -12},"
                            "\"000000\": {\"value\": 1, \"object\": {\"type\": \"wall\"}, \"merge\": \"%2\"},"
                            "\"ff0000\": {\"value\": 1, \"object\": {\"tags\": [[]], \"y\": 0, \"type\": \"bat\"}}}}")
                        .arg(flipY ? "true" : "false", merge));
}

QStringList randomRows(Random &random, const QString &letters)
{
    QStringList rows(random.between(1, 140));
    const int width = random.between(1, 140);
    for (qsizetype y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < width; ++x)
            rows[y] += y > 0 && random.below(4) > 0 ? rows[y - 1][x] : letters[random.below(letters.size())];
    }
    return rows;
}

/// The rule as it is documented, a cell at a time.
QList<QRect> mergedOneByOne(QStringList rows, bool across, bool down)
{
    QList<QRect> found;
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < rows[y].size(); ++x) {
            QRect cells(x, y, 1, 1);
            if (rows[y][x] != '#')
                continue;
            while (across && rows[y].mid(cells.right() + 1, 1) == "#")
                cells.adjust(0, 0, 1, 0);
            while (down && rows.value(cells.bottom() + 1).mid(x, cells.width()) == QString(cells.width(), '#'))
                cells.adjust(0, 0, 0, 1);
            for (int row = y; row <= cells.bottom(); ++row)
                rows[row].replace(x, cells.width(), QString(cells.width(), '.'));
            found << cells;
        }
    }
    std::ranges::sort(found, {}, [](const QRect &cells) { return std::pair(cells.x(), cells.y()); });
    return found;
}

QByteArray wholeText(LevelText &text)
{
    QByteArrayList lines;
    for (qsizetype index = 0; index < text.lineCount(); ++index)
        lines << QByteArrayView(text.line(index)).toByteArray();
    return lines.join('\n');
}

QString messagesOf(const LoadedLevel &level)
{
    QStringList messages;
    for (const Diagnostic &diagnostic : levelDiagnostics(level))
        messages << diagnostic.message();
    return messages.join('\n');
}

Result<CellImage> importText(const QByteArray &json, const Legend &legend, Diagnostics &warnings)
{
    const Scratch folder;
    return importLevel(folder.write("a.json", json), Matcher(legend), warnings);
}

/// A warning counts as a failure.
Result<CellImage> importText(const QByteArray &json, const Legend &legend)
{
    Diagnostics warnings;
    Result<CellImage> level = importText(json, legend, warnings);
    return warnings.empty() ? level : fail(warnings[0]);
}

} // namespace

class LevelTest : public QObject {
    Q_OBJECT

private slots:
    void knownColoursAreToldFromThousandsOfUnknownOnes()
    {
        const auto matcher = std::make_shared<const Matcher>(mergingLegend("rows"));
        Meanings meanings(matcher, CellImage::blank({1, 1}, 0).info);
        for (int round = 0; round < 2; ++round) {
            for (Sample color = 0xFF000000; color < 0xFF004000; ++color)
                QCOMPARE(meanings.of(color).unknown, color != 0xFF000000 && color != 0xFF0000FF);
            QVERIFY(!meanings.of(0x00003000).unknown);
        }
    }

    void valuesAndObjectsAreWrittenAsPhpDoes()
    {
        const Legend legend =
            legendOf("{\"colors\": {\"ffffff\": {\"value\": [1.0]}, \"000000\": {\"value\": \"a],\u00e9\"},"
                     "\"ff0000\": {\"object\": {\"y\": 9, \"at\": {}}}}}");
        const LoadedLevel level = loadedLevel(levelOf({".#r", "r.."}), legend);
        QCOMPARE(levelJson(level), "\n{\"data\":[[[1],\n\"a],\\u00e9\",0],\n[0,[1],\n[1]]],\n"
                                   "\"objects\":[{\"y\":1,\"at\":{},\n\"x\":0},\n{\"y\":0,\"at\":{},\n\"x\":2}]}\n");
        QCOMPARE(levelJson(level, true),
                 "{\n  \"data\": [\n    [[1], \"a],\\u00e9\", 0],\n    [0, [1], [1]]\n  ],\n  \"objects\": [\n"
                 "    {\"y\": 1, \"at\": {}, \"x\": 0},\n    {\"y\": 0, \"at\": {}, \"x\": 2}\n  ]\n}\n");
    }

    void valuesOfAnyLengthFillLongRuns()
    {
        for (const int length : {1, 5, 13, 14, 29, 30, 31, 200}) {
            Legend legend;
            legend.defaultValue = std::string(length, 'v');
            const QByteArray value = '"' + QByteArray(length, 'v') + '"';
            QCOMPARE(levelJson(loadedLevel(CellImage::blank({130, 1}, 0), legend)),
                     "\n{\"data\":[[" + QByteArrayList(130, value).join(',') + "]],\n\"objects\":[]}\n");
        }
    }

    void mergingFollowsTheRule()
    {
        Random random(1);
        for (int round = 0; round < 30; ++round) {
            const QString merge = QStringList{"rows", "columns", "rects"}[round % 3];
            const QStringList rows = randomRows(random, "####.");
            const LoadedLevel level = loadedLevel(levelOf(rows), mergingLegend(merge));
            Meanings meanings(level.matcher, level.level.mainImage().info);
            QList<QRect> found;
            for (const PaintedObject &object : PaintedObjects(level.level.mainImage().cells, meanings, false).all())
                found << object.cells;
            QCOMPARE(found, mergedOneByOne(rows, merge != "columns", merge != "rows"));
        }
    }

    void patternsMergeOnlyEqualObjects()
    {
        const Legend legend = legendOf(R"({"colors": {"????00": {"object": {"id": "$r"}, "merge": "rows"}}})");
        TW_VERIFY_CONTAINS(levelJson(loadedLevel(levelOf({"ryg#g"}), legend)),
                           "[{\"id\":255,\"x\":0,\"y\":0,\"width\":2,\"height\":1},\n"
                           "{\"id\":0,\"x\":2,\"y\":0,\"width\":3,\"height\":1}]");
    }

    void flippingCountsFromTheBottom()
    {
        QCOMPARE(levelJson(loadedLevel(levelOf({"#", "#", "b", "#"}), mergingLegend("columns", true))),
                 "\n{\"data\":[[1],\n[-12],\n[1],\n[1]],\n\"objects\":["
                 "{\"type\":\"wall\",\"x\":0,\"y\":0,\"width\":1,\"height\":1},\n"
                 "{\"type\":\"wall\",\"x\":0,\"y\":2,\"width\":1,\"height\":2}]}\n");
    }

    void theLiveTextFollowsEditsAndLinksBothWays()
    {
        Random random(2);
        for (int round = 0; round < 12; ++round) {
            Legend legend = mergingLegend(QStringList{"none", "rows", "rects", "columns"}[round % 4], round % 3 == 1);
            if (round >= 6)
                legend.entries[1].value = Json::array({Json::array(), 1});
            LoadedLevel level = loadedLevel(levelOf(randomRows(random, "......b#r")), legend);
            Raster &cells = level.level.image(level.level.mainLayer).cells;
            Meanings meanings(level.matcher, level.level.mainImage().info);
            LevelText text(level);
            for (int edit = 0; edit < 4; ++edit) {
                const QPoint cell(random.below(cells.width()), random.below(cells.height()));
                cells.paint(CellSet(QRect(cell, QSize(random.between(1, 70), random.between(1, 90)))),
                            colorOfLetter(".b#r"[random.below(4)]));
                text.update(level);
                QCOMPARE(wholeText(text), levelJson(level));

                const std::vector<TextStretch> stretches = text.stretchesOf(level.level.mainLayer, cell);
                const std::string value = toJsonText(meanings.of(cells.at(cell)).value, img2levelStyle);
                QVERIFY(text.line(stretches[0].line).substr(stretches[0].column, stretches[0].length) ==
                        value.substr(0, value.find('\n')));
                for (const TextStretch &stretch : stretches)
                    QVERIFY(text.subjectAt(stretch.line, stretch.column)->cells.contains(cell));
            }
        }
    }

    void unknownColoursAreNamedUpToTwenty()
    {
        CellImage level = levelOf({QString(100, '.'), QString(100, '.')});
        for (int x = 0; x < 23; ++x)
            level.cells.paint(CellSet(QRect(x, 1, 1, 1)), qRgb(1 + x, 0, 0));
        level.cells.paint(CellSet(QRect(70, 0, 2, 1)), qRgb(9, 0, 0));
        level.cells.paint(CellSet(QRect(90, 0, 2, 1)), 0x00123456);
        const QStringList messages = messagesOf(loadedLevel(level, mergingLegend("none"))).split('\n');
        QCOMPARE(messages.size(), 21);
        for (const char *part : {"090000 in 3 cell", "(70, 0)", "wall (000000)"})
            TW_VERIFY_CONTAINS(messages[0], part);
        TW_VERIFY_CONTAINS(messages[20], "3 more");
        level.info.lossy = true;
        TW_VERIFY_CONTAINS(messagesOf(loadedLevel(level, Legend())), "--tolerance");
    }

    void countRulesNameTheirEntry()
    {
        const Legend legend =
            legendOf(R"({"colors": {"ffffff": {}, "00ff00": {"name": "Start", "min": 1, "max": 1}}})");
        QCOMPARE(messagesOf(loadedLevel(levelOf({".g"}), legend)), "");
        TW_VERIFY_CONTAINS(messagesOf(loadedLevel(levelOf({".."}), legend)), "Start (00ff00) is in 0 cell");
        TW_VERIFY_CONTAINS(messagesOf(loadedLevel(levelOf({"gg"}), legend)), "maximum of 1");
    }

    void importIsTheInverse()
    {
        Random random(3);
        for (int round = 0; round < 8; ++round) {
            Legend legend = mergingLegend(QStringList{"none", "rows", "columns", "rects"}[round % 4], round >= 4);
            legend.scale = 1 + round % 3;
            const QStringList rows = randomRows(random, "..b##r").mid(0, 20);
            const Result<CellImage> back = importText(levelJson(loadedLevel(levelOf(rows), legend)), legend);
            TW_VERIFY_OK(back);
            QCOMPARE(lettersOf(*back), rows);
            QCOMPARE(back->info.size, back->size() * legend.scale);
        }
    }

    void importWritesIndicesForALegendOfIndices()
    {
        const Result<CellImage> level =
            importText("{\"data\": [[7.0, 5]]}", legendOf(R"({"colors": {"0": {"value": 5}, "3": {"value": 7}}})"));
        TW_VERIFY_OK(level);
        QCOMPARE(level->info.palette.size(), 4U);
        QCOMPARE(level->cells.at({0, 0}), 3U);
        QCOMPARE(level->cells.at({1, 0}), 0U);
    }

    void importNamesWhatDoesNotFit()
    {
        const QByteArray wall = "{\"type\": \"wall\", \"x\": 0, \"y\": 0, \"width\": 2}";
        const QList<std::pair<QByteArray, QString>> cases{
            {"{\"data\": [[0],\n[9]]}", "a.json:2: error: no colour fits the cell at (0, 1), with the value 9"},
            {"{\"data\": [[0],\n[0, 0]]}", "a.json:2: error: row 1"},
            {"{\"data\": [[1]], \"objects\": [{\"type\": \"cat\", \"x\": 0, \"y\": 0}]}", "\"cat\""},
            {"{\"data\": [[1]], \"objects\": [" + wall + "]}", "outside the level"},
            {"{\"data\": [[1, 1]], \"objects\": [" + wall + ',' + wall + "]}", "two objects"},
            {"{\"data\": [[1]], \"objects\": [3]}", "needs whole numbers"},
            {"{\"data\": [[1]], \"objects\": [{\"type\": \"wall\", \"x\": 0, \"y\": 0, \"width\": 65537}]}",
             "limit of 65536"},
            {"{\"data\": [[0], 4]}", "row 1"},
            {"[{\"data\": [[0]]}]", "one level at a time"},
            {"{\"data\": [[1, 1, 1]], \"objects\": [" + wall + ", {\"type\": \"wall\", \"x\": 2, \"y\": 0}]}",
             "warning: the objects around (0, 0) will merge differently"},
        };
        for (const auto &[json, message] : cases)
            TW_VERIFY_CONTAINS(failureOf(importText(json, mergingLegend("rows"))), message);
    }

    void importWarnsWhenAnAutomaticScaleWouldShrinkIt()
    {
        Legend legend = mergingLegend("none");
        legend.scale = autoScale;
        TW_VERIFY_CONTAINS(failureOf(importText("{\"data\": [[0, 0], [0, 0]]}", legend)), "as 2 pixels a cell");
    }

    void paintingAColourAvoidsClaimedIndices()
    {
        const Legend legend = legendOf(R"({"colors": {"0": {}, "2": {}, "ff0000": {}}})");
        ImageInfo image{.palette = {0xFFFF0000, 0xFF000000}};
        QCOMPARE(sampleForColor(image, legend, 0xFF000000), 1U);
        QCOMPARE(sampleForColor(image, legend, 0xFFFF0000), 3U);
        QCOMPARE(sampleForColor(image, legend, 0xFFFF0000), 3U);
        ImageInfo keyed{.colorKey = 0xFFFF00FF};
        QCOMPARE(sampleForKey(keyed, legend, ColorKey()), 0x00FF00FFU);
        QVERIFY(!sampleForKey(keyed, legend, ColorKey::ofIndex(0)));
    }
};

QTEST_GUILESS_MAIN(LevelTest)
#include "level_test.moc"
