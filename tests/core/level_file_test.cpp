#include "core/base/files/file_io.h"
#include "core/base/json/json_pieces.h"
#include "core/base/random.h"
#include "core/legend/forms/legend_file.h"
#include "core/legend/forms/legend_json.h"
#include "core/level/file/level_file.h"
#include "core/level/file/load_level.h"
#include "core/level/file/save_level.h"
#include "core/level/level_check.h"
#include "core/level/text/level_json.h"
#include "core/level/text/level_text.h"
#include "tests/support/level_fixtures.h"

#include <QDir>

#include <array>
#include <utility>

using namespace tw;
using namespace tw::test;

namespace {

/// The stored level file and legend, with the files that they name.
struct Cave {
    Cave()
    {
        files.write("legend_v2.json", readFile(sourcePath("tests/data/legend_v2.json")).value());
        files.write("cave.level.json", stored);
        writeLevel(files, "ground.png", levelOf({".y..", "....", "####"}));
        writeLevel(files, "back.png", levelOf({"bb  ", " b y", "    "}));
        writeLevel(files, "art/sky.png", levelOf({"b"}));
        files.write("moss.rules.json", "{}");
    }

    /// With one piece of the level file replaced.
    Result<LoadedLevel> load(const QByteArray &piece = {}, const QByteArray &replacement = {})
    {
        if (!piece.isEmpty())
            files.write("cave.level.json", QByteArray(stored).replace(piece, replacement));
        Diagnostics warnings;
        return loadLevel(path, sources, warnings);
    }

    Scratch files;
    QByteArray stored = readFile(sourcePath("tests/data/level_v1.level.json")).value();
    QString path = files.path("cave.level.json");
    LevelSources sources;
};

QString messagesOf(const LoadedLevel &level)
{
    QStringList lines;
    for (const Diagnostic &each : levelDiagnostics(level))
        lines << each.toString();
    return lines.join('\n');
}

void editAtRandom(Level &level, Random &random)
{
    const int index = random.below(std::ssize(level.layers));
    LevelLayer &layer = level.layers[index];
    auto *placed = layer.as<ObjectLayer>();
    const QString odd = QString("\"é/\\ %1],\n").arg(random.next());
    const int kind = random.below(8);
    if (kind == 0) {
        layer.name = odd;
        layer.opacity = random.unit();
    } else if (kind == 1) {
        level.insertLayer(index, {.name = odd, .content = CellLayer{CellImage::blank(level.size(), 0)}});
    } else if (kind == 2) {
        level.insertLayer(index, {.name = odd, .content = ObjectLayer()});
    } else if (kind == 3) {
        std::swap(layer, level.layers.front());
        level.properties["list"] = Json::array({Json::array({random.below(9)}), odd.toStdString()});
    } else if (auto *cells = layer.as<CellLayer>()) {
        cells->image.cells.paint(CellSet(QRect(random.below(3), random.below(3), 2, 1)),
                                 colorOfLetter(".#by"[random.below(4)]));
    } else if (placed && kind == 4 && !placed->objects.isEmpty()) {
        placed->objects.removeAt(random.below(placed->objects.size()));
    } else if (placed) {
        LevelObject bat{.id = ++level.lastObjectId, .type = "bat", .box = QRectF(random.unit(), 1, random.below(3), 1)};
        bat.fields["patrol"] = std::vector<Json>(random.below(3), Json::array({1, 2}));
        placed->objects.insert(random.below(placed->objects.size() + 1), std::make_shared<const LevelObject>(bat));
    }
}

} // namespace

class LevelFileTest : public QObject {
    Q_OBJECT

private slots:
    void aStoredFileIsSavedAsItWasRead()
    {
        Cave cave;
        const Result<LoadedLevel> loaded = cave.load();
        TW_VERIFY_OK(loaded);
        QCOMPARE(QString(levelFileText(loaded->level, cave.path)), QString(cave.stored));
        QCOMPARE(messagesOf(*loaded), "");
        QCOMPARE(loaded->level.lastObjectId, 12);
        const auto named = [](const LevelFileNames &names) {
            QStringList all = names.all();
            all.sort();
            return all;
        };
        QCOMPARE(named(*readLevelFileNames(cave.path)), named(filesNamedBy(loaded->level)));
        QVERIFY(*parseLegendJson(legendJsonText(loaded->legend()), loaded->legend().path) == loaded->legend());
    }

    void jsonHoldsEveryLayerWithDefaults()
    {
        Cave cave;
        const LoadedLevel level = cave.load().value();
        const Json json = Json::parse(levelJson(level).toStdString());
        QCOMPARE(displayText(json["data"]), "[[0,0,0,0],[0,0,0,0],[1,1,1,1]]");
        QCOMPARE(displayText(json["layers"]), "{\"back\":[[4,4,0,0],[0,4,0,0],[0,0,0,0]]}");
        QCOMPARE(displayText(json["properties"]), "{\"music\":\"drips.ogg\",\"gravity\":9.8}");
        QCOMPARE(displayText(json["objects"][0]), "{\"type\":\"coin\",\"worth\":1,\"x\":1,\"y\":0}");
        QCOMPARE(displayText(json["objects"][1]["layer"]), "back");
        QCOMPARE(displayText(json["objects"][2]),
                 "{\"id\":1,\"type\":\"door\",\"locked\":true,\"wood\":\"oak\",\"x\":3,\"y\":0,"
                 "\"height\":2,\"layer\":\"things\"}");
        QVERIFY(Json::parse(levelJson(level, true).toStdString()) == json);
    }

    void flippingTurnsGridsBoxesAndPoints()
    {
        Cave cave;
        cave.sources.overrides.flipY = true;
        const Json json = Json::parse(levelJson(cave.load().value()).toStdString());
        QCOMPARE(displayText(json["layers"]["back"][2]), "[4,4,0,0]");
        QCOMPARE(displayText(json["objects"][2]["y"]), "1");
        QCOMPARE(displayText(json["objects"][4]["patrol"]), "[[1,2],[2,1]]");
        QCOMPARE(displayText(json["objects"][5]["points"]), "[[0,1],[1,1],[0.5,0]]");
    }

    void wrongFieldsAreNamed()
    {
        const std::vector<std::array<QByteArray, 3>> cases{
            {"2, \"locked\": true", "2, \"wood\": \"elm\"", ":15: warning: door 1: \"wood\" is \"elm\""},
            {"\"hp\": 3", "\"hp\": 12", "from 1 to 9"},
            {"{\"ref\": 1}", "{\"ref\": 77}", "switch 5: \"opens\" refers to object 77"},
            {"{\"ref\": 1}", "{\"ref\": 2}", "of the type bat"},
            {"\"opens\"", "\"shuts\"", "\"opens\" is required"},
            {"\"drips.ogg\"", "4", "the level's properties: \"music\" is 4"},
            {"art/sky.png", "art/gone.png", ":9: warning: the layer \"sky\""}};
        Cave cave;
        for (const auto &[piece, replacement, message] : cases)
            TW_VERIFY_CONTAINS(messagesOf(cave.load(piece, replacement).value()), message);
        QCOMPARE(messagesOf(cave.load("{\"ref\": 1}", "{\"ref\": 77, \"level\": \"crypt\"}").value()), "");
    }

    void faultsNameTheirLine()
    {
        const std::vector<std::array<QByteArray, 4>> cases{
            {"\"version\": 1", "\"version\": 99", "3", "version 99"},
            {"legend_v2", "gone", "4", "gone.json"},
            {"back.png", "gone.png", "11", "gone.png"},
            {"back.png", "art/sky.png", "11", "is 1x1 cells, but the main layer \"ground\" is 4x3"},
            {"0.6", "6", "11", "from 0 to 1"},
            {"\"moss\"", "\"back\"", "13", "two layers"},
            {"\"source\": \"ground\"", "\"source\": \"grund\"", "13", "did you mean"},
            {"\"id\": 2", "\"id\": 5", "17", "the id 5 is used twice, first on line 16"},
            {"\"x\": 0.5", "\"x\": \"left\"", "16", "object 5"},
            {"\"polygon\"", "\"star\"", "18", "shape"}};
        Cave cave;
        for (const auto &[piece, replacement, line, message] : cases) {
            const QByteArray failure = failureOf(cave.load(piece, replacement));
            TW_VERIFY_CONTAINS(failure, "cave.level.json:" + line + ": error");
            TW_VERIFY_CONTAINS(failure, message);
        }
        for (qsizetype size = 0; size < cave.stored.size() - 2; size += 7) {
            const Result<Level> cut = parseLevelFile(cave.stored.first(size), cave.path);
            QVERIFY2(!cut && cut.error().line > 0, failureOf(cut));
        }
    }

    void onlyChangedImagesAreWritten()
    {
        Cave cave;
        const Level saved = cave.load().value().level;
        Level level = saved;
        level.image(level.mainLayer).cells.paint(CellSet(QRect(0, 0, 1, 1)), colorOfLetter('#'));
        cave.files.write("back.png", "left alone");
        TW_VERIFY_OK(saveLevel(level, cave.path, &saved));
        QCOMPARE(cave.files.read("back.png"), "left alone");
        QCOMPARE(lettersOf(levelIn(cave.files, "ground.png")).first(), "#y..");
    }

    void aSaveThatFailsHalfwayChangesNothing()
    {
        Cave cave;
        const Level saved = cave.load().value().level;
        Level level = saved;
        for (const LayerId id : level.cellLayers())
            level.image(id) = level.image(id).reframed({0, 0, 9, 9}, 0);
        level.layer(level.mainLayer)->as<CellLayer>()->imagePath = cave.files.path("moss.rules.json/ground.png");
        const auto listing = [&] { return QDir(cave.files.root()).entryList(QDir::Files | QDir::Hidden); };
        const QStringList before = listing();
        TW_VERIFY_CONTAINS(failureOf(saveLevel(level, cave.path, &saved)), "ground.png");
        QCOMPARE(listing(), before);
        QVERIFY(cave.load().value().level == saved);
    }

    void randomEditsSurviveSavingAndShowInTheLiveText()
    {
        Random random(1);
        Cave cave;
        LoadedLevel level = cave.load().value();
        LevelText text(level);
        for (int round = 0; round < 12; ++round) {
            const Level saved = level.level;
            for (int edit = 0; edit < 8; ++edit) {
                editAtRandom(level.level, random);
                text.update(level);
                QByteArrayList lines;
                for (qsizetype line = 0; line < text.lineCount(); ++line)
                    lines << QByteArray::fromStdString(std::string(text.line(line)));
                QCOMPARE(lines.join('\n'), levelJson(level));
            }
            level.level.forEachPlaced([&](const LevelLayer &, const ObjectPtr &object) {
                const TextStretch first = text.stretchesOfObject(object->id).at(0);
                QVERIFY(text.subjectAt(first.line, first.column)->object == object->id);
            });
            TW_VERIFY_OK(saveLevel(level.level, cave.path, &saved));
            const Result<LoadedLevel> again = cave.load();
            TW_VERIFY_OK(again);
            QCOMPARE(levelJson(*again), levelJson(level));
            QCOMPARE(levelFileText(again->level, cave.path), levelFileText(level.level, cave.path));
            QCOMPARE(again->level.lastObjectId, level.level.lastObjectId);
        }
    }

    void cancellingStopsAnExportMidway()
    {
        struct CancellingSink : ByteSink {
            Status write(QByteArrayView /*bytes*/) override
            {
                progress.cancel();
                return {};
            }
            Progress progress;
        } sink;
        const LoadedLevel level = loadedLevel(CellImage::blank({1000, 1000}, 0), {});
        QVERIFY(!writeLevelJson(level, false, sink, &sink.progress));
        QVERIFY(sink.progress.done() < sink.progress.total() / 4);
    }

    void longListsAreReadAnItemAtATime()
    {
        QByteArray bytes = "{\"data\": [[1, 2],\r\n[3]], \"kept\": {\"deep\": [[4]]}}";
        QStringList seen;
        const auto take = [&](const JsonPath &list, Json &item, int line) {
            seen << QString("%1 %2 %3")
                        .arg(QString::fromStdString(list[0]), displayText(std::exchange(item, nullptr)))
                        .arg(line);
            return Status();
        };
        QCOMPARE(displayText(parseJsonInPieces(bytes, "a.json", {1, take})->root),
                 "{\"data\":[null,null],\"kept\":{\"deep\":[[4]]}}");
        QCOMPARE(seen, QStringList({"data [1,2] 1", "data [3] 2"}));
    }

    void notesTellOfHighBytesAndATurnedStagger()
    {
        const Legend hexes = legendOf("{\"grid\": \"hex-pointy\", \"flip_y\": true, \"colors\": {\"ffffff\": {}}}");
        TW_VERIFY_CONTAINS(messagesOf(loadedLevel(levelOf({".", "."}), hexes)),
                           "note: counted from the bottom, the even");
        QCOMPARE(messagesOf(loadedLevel(levelOf({".", ".", "."}), hexes)), "");

        CellImage deep = CellImage::blank({2, 1}, 1);
        deep.info.grey = true;
        deep.info.bitDepth = 16;
        deep.info.palette.assign(65536, 0xFF000000);
        deep.cells.paint(CellSet(QRect(0, 0, 1, 1)), 2);
        TW_VERIFY_CONTAINS(messagesOf(loadedLevel(deep, legendOf("{\"colors\": {\"0\": {}}}"))), "share a high byte");
        const LoadedLevel all =
            loadedLevel(deep, legendOf("{\"version\": 2, \"colors\": {\"0-65535\": {\"value\": \"$i\"}}}"));
        QCOMPARE(messagesOf(all), "");
        TW_VERIFY_CONTAINS(levelJson(all), "[[2,1]]");
    }
};

QTEST_GUILESS_MAIN(LevelFileTest)
#include "level_file_test.moc"
