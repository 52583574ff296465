#include "core/base/files/paths.h"
#include "core/base/random.h"
#include "core/project/build/build.h"
#include "core/project/changes/merge_images.h"
#include "core/project/edits/item_edits.h"
#include "core/project/edits/replacement.h"
#include "core/project/implicit_project.h"
#include "core/project/outcomes.h"
#include "core/project/project_contents.h"
#include "tests/support/art_fixtures.h"
#include "tests/support/faults.h"
#include "tests/support/project_fixtures.h"

#include <QDir>

using namespace tw;
using namespace tw::test;

namespace {

Project projectIn(const Scratch &files, const QString &name = "tilewright.json")
{
    Diagnostics warnings;
    return valueOrFail(readProject(files.path(name), warnings));
}

BuildReport build(const Scratch &files, const BuildOptions &options = {})
{
    // A file that changed in the last few milliseconds is not trusted, which would hide a fault of the cache.
    QTest::qSleep(30);
    Progress progress;
    return buildProject(projectIn(files), options, progress);
}

QStringList namesOf(const QStringList &paths)
{
    QStringList names;
    for (const QString &path : paths)
        names << QFileInfo(path).fileName();
    return names;
}

QStringList levelFilesOf(const Project &project)
{
    QStringList files;
    for (const ListedLevel &level : listProject(project).levels)
        files << project.stored(level.path);
    return files;
}

QString textOf(const Diagnostics &diagnostics)
{
    QString text;
    for (const Diagnostic &each : diagnostics)
        text += each.toString() + '\n';
    return text;
}

QByteArray stackOf(const QByteArray &image, const QByteArray &objects = {})
{
    return R"({"version": 1, "layers": [{"name": "ground", "image": ")" + image +
           R"("}, {"name": "things", "objects": [)" + objects + "]}]}";
}

Image indexedRow(const std::vector<QRgb> &palette, const std::vector<Sample> &samples)
{
    return {{.size = {static_cast<int>(samples.size()), 1}, .palette = palette}, samples, {}};
}

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT

private slots:
    void version1IsReadAndWrittenWithItsComments()
    {
        Diagnostics warnings;
        Project project = valueOrFail(readProject(sourcePath("tests/data/project_v1.tilewright.json"), warnings));
        QCOMPARE(textOf(warnings), "");
        QCOMPARE(project.positionOf("lake")->cell, QPoint(40, -3));
        QCOMPARE(valueOrFail(targetOptions(project.targets[1], project.path)).layers, QStringList("back"));
        QCOMPARE(valueOrFail(targetOptions(project.targets[4], project.path)).atlasSize, 2048);
        std::swap(project.targets[0], project.targets[1]);
        const QString text = projectFileText(project);
        for (const char *kept : {"// A project file", "// where the game starts", "\"Moss\"",
                                 "// what the game reads\n    {\"of\": \"levels\", \"format\": \"json\""})
            TW_VERIFY_CONTAINS(text, kept);
    }

    void aBadProjectFileNamesItsLine_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("said");
        const auto target = [](const char *keys) { return QString("{\"targets\": [\n{%1}]}").arg(keys); };
        QTest::newRow("newer") << "{\n\"version\": 7}" << "version 7";
        QTest::newRow("list") << "{\n\"levels\": 3}" << "\"levels\"";
        QTest::newRow("place") << "{\"world\": {\n\"a\": [1.5, 0]}}" << "\"a\"";
        QTest::newRow("subject") << target(R"("of": "levles", "to": "a/")") << "did you mean \"levels\"";
        QTest::newRow("format") << target(R"("of": "levels", "format": "jsno", "to": "a/")") << "jsno";
        QTest::newRow("key") << target(R"("of": "levels", "to": "a/", "flipy": true)") << "flip_y";
        QTest::newRow("value") << target(R"("of": "tiles", "to": "a/", "resize": 0)") << "above 0";
        QTest::newRow("nowhere") << target(R"("of": "levels")") << "\"to\"";
    }

    void aBadProjectFileNamesItsLine()
    {
        QFETCH(QString, text);
        QFETCH(QString, said);
        Diagnostics warnings;
        const QString failure = failureOf(parseProject(text, "tilewright.json", warnings));
        TW_VERIFY_CONTAINS(failure, "tilewright.json:2: error");
        TW_VERIFY_CONTAINS(failure, said);
    }

    void onlyLevelsAreListed()
    {
        const GameFolder game(R"({"of": "levels", "format": "png", "to": "levels/pictures/"})");
        game.draw("levels/map.png", {"r."});
        game.write("levels/map.board.json", R"({"version": 1, "point_map": "map.png"})");
        game.write("levels/l1.level.json", stackOf("l1.png"));
        QCOMPARE(textOf(build(game).diagnostics), "");
        Project project = projectIn(game);
        QCOMPARE(levelFilesOf(project), QStringList({"levels/l2.png", "levels/l10.png", "levels/l1.level.json"}));

        project.levels = {"levels\\l?.PNG", "levels/l*.png"};
        const QStringList standingIn{"levels/l1.level.json", "levels/l2.png", "levels/l10.png"};
        QCOMPARE(levelFilesOf(project), standingIn);
        game.draw("levels/l1.back.png", {"r."});
        game.write("levels/l1.level.json", "{\"layers\": [");
        QCOMPARE(levelFilesOf(project), standingIn);
    }

    void aFolderIsAnImplicitProject()
    {
        const GameFolder game;
        QVERIFY(QFile::remove(game.path("tilewright.json")));
        writePicture(game, "shots/title.png", noisePicture({8, 8}, 1));
        game.write("boards/a.board.json", "{}");
        game.draw("pack/Grounds/g/a.png", {"##"});
        game.write("pack/Tiles/x/t.tile.txt", "");
        game.write("pack/Workbench/u.tile.txt", "");
        const Project project = implicitProject(game.root());
        QCOMPARE(project.legend, "legend.json");
        QCOMPARE(project.levels, QStringList({"levels/*.png", "levels/*.level.json"}));
        QCOMPARE(project.boards, QStringList("boards/*.board.json"));
        QCOMPARE(project.tiles, QStringList("pack/Tiles"));
    }

    void onlyWhatChangedIsWritten()
    {
        const GameFolder game(QByteArray(jsonForEachLevel) +
                              R"(, {"of": "levels", "format": "png", "to": "game/pictures/"})");
        QCOMPARE(build(game).written.size(), 6);
        QCOMPARE(build(game).written, QStringList());
        game.draw("levels/wall.png", {"bb", "bg"});
        QCOMPARE(namesOf(build(game).written), QStringList({"l1.png", "l10.png", "l2.png"}));
        game.write("game/levels/l1.json", "edited");
        QCOMPARE(namesOf(build(game, {.check = true}).outOfDate), QStringList("l1.json"));
        QCOMPARE(namesOf(build(game).written), QStringList("l1.json"));
        game.write(".tilewright/steps", game.read(".tilewright/steps").replace(90, 1, "?"));
        game.write(".tilewright/summary", "damaged");
        QCOMPARE(build(game).written, QStringList());

        game.write("game/pictures/l10.png", "mine now");
        QVERIFY(QFile::remove(game.path("levels/l10.png")));
        QCOMPARE(namesOf(build(game).removed), QStringList("l10.json"));
        QCOMPARE(game.read("game/pictures/l10.png"), "mine now");
    }

    void aBuildWithItsCacheMatchesOneWithout()
    {
        const QByteArray more = R"(, {"of": "levels", "format": "json", "to": "game/all.json"},
            {"of": "levels", "format": "tmj", "to": "game/maps/"}, {"of": "world", "format": "json", "to": "game/w.json"})";
        const GameFolder game(jsonForEachLevel + more);
        Random random(5);
        for (int round = 0; round < 24; ++round) {
            const QString level = QString("levels/l%1.png").arg(random.below(4));
            const QStringList outputs = game.contentOf("game").keys();
            const int change = static_cast<int>(random.below(6));
            if (change == 0)
                QFile::remove(game.path(level));
            else if (change == 1 && !outputs.isEmpty())
                QFile::remove(game.path("game/" + outputs[random.below(outputs.size())]));
            else if (change == 2)
                game.draw("levels/wall.png", randomRows({2, 2}, "rgb", round));
            else if (change == 3)
                game.setTargets(jsonForEachLevel + more,
                                R"("world": {"l1": [0, 0], "l2": [)" + QByteArray::number(round % 5) + ", 0]},");
            else
                game.draw(level, randomRows({3, 2}, ".#ryg", round));
            const BuildReport cached = build(game);
            const BuildReport fresh = build(game, {.check = true});
            QCOMPARE(textOf(cached.diagnostics), textOf(fresh.diagnostics));
            QCOMPARE(game.contentOf("game/levels").size(), levelFilesOf(projectIn(game)).size());
        }
    }

    void aBadLevelKeepsWhatJoinsLevels()
    {
        const GameFolder game(QByteArray(jsonForEachLevel) +
                              R"(, {"of": "levels", "format": "json", "to": "game/all.json"})");
        build(game);
        game.write("levels/l2.png", "half written");
        game.draw("levels/l1.png", {"r"});
        const BuildReport report = build(game);
        QCOMPARE(namesOf(report.written), QStringList("l1.json"));
        QCOMPARE(report.diagnostics.size(), 1);
        QVERIFY(game.exists("game/levels/l2.json"));
        QCOMPARE(build(game).diagnostics, report.diagnostics);
    }

    void aCancelledBuildIsFinishedByTheNext()
    {
        const GameFolder game;
        Progress cancelled;
        cancelled.cancel();
        QVERIFY(hasErrors(buildProject(projectIn(game), {}, cancelled).diagnostics));
        QCOMPARE(build(game).written.size(), 3);
    }

    void aDroppedTargetKeepsItsOutputsUntilTheirSourcesGo()
    {
        const GameFolder game;
        build(game);
        game.setTargets({});
        QCOMPARE(build(game).removed, QStringList());
        QVERIFY(QFile::remove(game.path("levels/l2.png")));
        QCOMPARE(namesOf(build(game).removed), QStringList("l2.json"));
    }

    void aClashStopsEverything_data()
    {
        QTest::addColumn<QByteArray>("target");
        QTest::newRow("a level") << QByteArray(R"({"of": "levels", "format": "png", "to": "levels/"})");
        QTest::newRow("art") << QByteArray(R"({"of": "levels", "format": "json", "to": "levels/../levels/wall.png"})");
        QTest::newRow("the project") << QByteArray(R"({"of": "world", "to": "tilewright.json"})");
        QTest::newRow("twice") << QByteArray(R"({"of": "world", "to": "game/levels/l2.json"})");
        QTest::newRow("a side file") << QByteArray(R"({"of": "levels", "only": "l1", "to": "a.tmj"},
                                                      {"of": "levels", "only": "l2", "to": "a-tiles-2.png"})");
    }

    void aClashStopsEverything()
    {
        QFETCH(QByteArray, target);
        const GameFolder game(jsonForEachLevel + (',' + target));
        const QMap<QString, QByteArray> before = game.contentOf(".");
        QVERIFY(hasErrors(build(game).diagnostics));
        QCOMPARE(game.contentOf("."), before);
    }

#ifndef Q_OS_WIN
    void aFullDiskIsMendedByTheNextBuild()
    {
        const GameFolder game;
        build(game);
        const QMap<QString, QByteArray> before = game.contentOf("game");
        game.draw("levels/l1.png", {"r"});
        {
            const FullDisk full;
            const bool hasFailed = hasErrors(build(game).diagnostics);
            QVERIFY(hasFailed);
        }
        QCOMPARE(game.contentOf("game"), before);
        QCOMPARE(namesOf(build(game).written), QStringList("l1.json"));
    }
#endif

    void aCopyLeavesTheOriginalAlone()
    {
        const GameFolder game;
        build(game);
        const Scratch other;
        const QString copy = other.copyFolder(game.root(), "Spiel ü 山");
        other.write("Spiel ü 山/.tilewright/steps", game.read(".tilewright/steps"));
        QVERIFY(QFile::remove(copy + "/levels/l2.png"));
        Progress progress;
        const BuildReport report = buildProject(projectIn(other, "Spiel ü 山/tilewright.json"), {}, progress);
        QCOMPARE(report.written, QStringList());
        QVERIFY(!QFileInfo::exists(copy + "/game/levels/l2.json"));
        QVERIFY(game.exists("game/levels/l2.json"));
    }

    void duplicatesAndRenamesKeepEveryImageAndReference()
    {
        const Scratch files;
        files.write("tilewright.json", R"({"legend": "legend.json", "levels": ["levels", "gone/?.png"]})");
        files.write("legend.json", R"({"version": 2, "colors": {}, "types": {"door": {"fields": {
            "to": {"type": "ref", "default": {"ref": 1, "level": "cave"}}}}}})");
        for (const char *image : {"levels/back.png", "levels/cave.back.png", "levels/lake.png"})
            files.write(image, image);
        files.write("levels/cave.level.json",
                    R"({"layers": [{"name": "a", "image": "back.png"}, {"name": "b", "image": "cave.back.png"}]})");
        files.write("levels/lake.level.json",
                    R"({"layers": [{"name": "a", "image": "lake.png"}, {"name": "b", "picture": "cave.back.png"}]})");
        const Project project = projectIn(files);
        const auto [items, outcome] = listProjectItems(project);
        TW_VERIFY_CONTAINS(textOf(outcome.diagnostics), "note: the project lists \"gone\"");
        const ProjectItem &cave = *std::ranges::find(items, "cave", &ProjectItem::name);

        const ProjectEdit copy = planDuplicate(project, items, cave, "copy").value();
        QCOMPARE(copy.project.levels, project.levels);
        TW_VERIFY_OK(applyFileChanges(copy.files));
        QCOMPARE(files.read("levels/copy.back.png"), "levels/back.png");
        QCOMPARE(files.read("levels/copy.2.back.png"), "levels/cave.back.png");

        TW_VERIFY_OK(applyFileChanges(planRename(project, items, cave, "grotto").value().files));
        QVERIFY(files.exists("levels/cave.back.png"));
        TW_VERIFY_CONTAINS(files.read("legend.json"), "grotto");
    }

    void referencesAreFollowedIntoOtherLevels()
    {
        const GameFolder game;
        const auto link = [&](const QByteArray &ref) {
            game.write("levels/l1.level.json",
                       stackOf("l1.png", R"({"id": 1, "type": "switch", "x": 0, "y": 0, "opens": )" + ref + '}'));
            return textOf(build(game).diagnostics);
        };
        game.write("levels/l2.level.json", stackOf("l2.png", R"({"id": 4, "type": "door", "x": 0, "y": 0})"));
        TW_VERIFY_CONTAINS(link(R"({"ref": 4, "level": "l3"})"), "\"l3\", which is not in the project");
        TW_VERIFY_CONTAINS(link(R"({"ref": 5, "level": "l2"})"), "switch 1: \"opens\" refers to object 5");
        QCOMPARE(link(R"({"ref": 4, "level": "l2"})"), "");
        game.write("levels/l2.level.json", stackOf("l2.png", R"({"id": 4, "type": "bat", "x": 0, "y": 0})"));
        TW_VERIFY_CONTAINS(textOf(build(game).diagnostics), "of the type bat");
        TW_VERIFY_CONTAINS(textOf(build(game).diagnostics), "of the type bat");
    }

    void theWorldHasNeighboursAndOneGrid()
    {
        const QByteArray target = R"({"of": "world", "format": "json", "to": "w.json"})";
        const GameFolder game(target, R"("world": {"l10": [4, 2], "l2": [4, 0], "l1": [0, 0]},)");
        QCOMPARE(textOf(build(game).diagnostics), "");
        TW_VERIFY_CONTAINS(game.read("w.json"), R"({"levels":[{"name":"l1","x":0,"y":0,"width":4,"height":2,)"
                                                R"("neighbours":[{"name":"l2","side":"east"}]},)");
        game.setTargets(target, R"("world": {"l1": [0, 0], "l2": [3, 1], "l22": [9, 9]},)");
        const QString said = textOf(build(game).diagnostics);
        TW_VERIFY_CONTAINS(said, "\"l1\" and \"l2\" overlap in the world, from (3, 1)");
        TW_VERIFY_CONTAINS(said, "\"l22\", which is not a level");
        game.draw("levels/big/l22.png", {"."});
        game.write("levels/big/legend.json", R"({"colors": {"ffffff": {}}})");
        TW_VERIFY_CONTAINS(textOf(build(game).diagnostics),
                           "error: \"l1\" has cells of 2x2, but \"l22\" has cells of 16x16");
    }

    void mergingKeepsIndicesThatShareAColour()
    {
        const std::vector<QRgb> twins{0xFF000000, 0xFF000000};
        const MergedImage merged =
            mergeImages(indexedRow(twins, {0, 0, 0}), indexedRow(twins, {1, 0, 0}), indexedRow(twins, {0, 0, 1}));
        QCOMPARE(merged.image.samples, std::vector<Sample>({1, 0, 1}));
        QCOMPARE(merged.conflictCount, 0);
    }

    void mergingJoinsPalettesThatGrewApart()
    {
        const MergedImage merged =
            mergeImages(indexedRow({0xFF000000}, {0, 0, 0}), indexedRow({0xFF000000, 0xFFFF0000}, {1, 0, 1}),
                        indexedRow({0xFF000000, 0xFF00FF00}, {0, 1, 1}));
        QCOMPARE(merged.image.info.palette, std::vector<QRgb>({0xFF000000, 0xFFFF0000, 0xFF00FF00}));
        QCOMPARE(merged.image.samples, std::vector<Sample>({1, 2, 1}));
        QCOMPARE(merged.conflicts, std::vector<QPoint>{QPoint(2, 0)});
    }

    void replacingAValueReachesSquares()
    {
        const GameFolder game(jsonForEachLevel, R"("boards": ["*.board.json"],)");
        game.write("a.board.json", R"({"version": 2, "corrections": [{"add": [1, 1], "color": "ff0000"},
            {"add": [5, 5], "color": "ff0000", "fields": {"price": 60, "rent": 60}}]})");
        const Project project = projectIn(game);
        const Replacement wanted{Replacement::Subject::Value, "60", "80", "price"};
        Progress progress;
        const std::vector<ItemMatches> found = findInProject(listProjectItems(project).items, wanted, progress);
        QCOMPARE(found.size(), 1);
        QCOMPARE(found[0].count, 1);
        const Result<ProjectEdit> edit = planReplacement(project, {found[0].item}, wanted, progress);
        TW_VERIFY_OK(edit);
        TW_VERIFY_OK(applyFileChanges(edit->files));
        TW_VERIFY_CONTAINS(game.read("a.board.json").replace(" ", ""), R"({"price":80,"rent":60})");
    }

    void itemsKeepTheLetterCaseOfTheirPaths()
    {
        const Scratch files;
        const QString level = files.write("Game/Cave.png", "a picture");
        Diagnostics found;
        const Result<Project> project = readProject(files.write("Game/tilewright.json", R"({"levels": ["."]})"), found);
        TW_VERIFY_OK(project);
        const ProjectItems items = listProjectItems(*project).items;
        QCOMPARE(items.size(), 1);
        QCOMPARE(items[0].path, canonicalPath(level));
    }

    void oneCauseIsOneMessage()
    {
        Diagnostics found{error("a.png", "damaged"), error("b.png", "damaged")};
        for (int tile = 0; tile < 30; ++tile)
            found.push_back(error(QString("t%1").arg(tile), 4, "\"oak\" is missing"));
        append(found, Diagnostics(found));
        const Diagnostics messages = oneMessageACause(found);
        QCOMPARE(messages.size(), 3);
        TW_VERIFY_CONTAINS(messages.back().toString(), "t0:4: error: \"oak\" is missing (in 30 files: also t1:4,");
    }
};

QTEST_GUILESS_MAIN(ProjectTest)
#include "project_test.moc"
