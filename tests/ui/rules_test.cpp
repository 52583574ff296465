#include "core/base/files/file_io.h"
#include "core/base/files/paths.h"
#include "core/level/file/load_level.h"
#include "core/rules/rule_file.h"
#include "tests/support/art_world.h"
#include "tests/support/rule_fixtures.h"
#include "tests/support/ui/level_driver.h"
#include "ui/document/recovery_copy.h"
#include "ui/rules/pattern_grid.h"
#include "ui/rules/rule_list.h"
#include "ui/rules/rule_sheet_view.h"

using namespace tw;
using namespace tw::test;

namespace {

constexpr QRgb grassColor = 0xFF10C020;
constexpr QRgb earthColor = 0xFF805020;

bool isRecoverable()
{
    return std::ranges::any_of(listFiles(recoveryRoot(), Depth::Recursive, u".recovery"), [](const QString &path) {
        return std::ranges::any_of(
            decodeRecoveryCopy(readFile(path).value_or(QByteArray()), path).value_or(RecoveryCopy()),
            [](const RecoveryPart &part) { return part.bytes.contains("? !1 ?"); });
    });
}

/// A hill, beside a sheet of grass and earth.
class HillDriver : public LevelDriver {
public:
    HillDriver() : LevelDriver({".....", ".###.", ".###."})
    {
        QImage sheet = plainPicture({32, 16}, earthColor);
        for (int pixel = 0; pixel < 16 * 16; ++pixel)
            sheet.setPixel(pixel % 16, pixel / 16, grassColor);
        writePicture(files, "hill.png", sheet);
        expectFileDialog("hill.png");
        choose("rules.addLayer");
        settle();
    }

    void clickPiece(int piece)
    {
        auto *sheet = find<RuleSheetView>();
        clickWidget(sheet, sheet->boxOf(piece).center());
        settle();
    }
    void clickPlace(int place)
    {
        auto *grid = find<PatternGrid>();
        clickWidget(grid, grid->boxOf(place).center());
        settle();
    }
    /// Earth, and grass where there is no wall above.
    void writeRules()
    {
        clickPiece(1);
        choose("rules.add");
        clickPiece(0);
        clickPlace(1);
        clickPlace(1);
    }
    [[nodiscard]] QRgb shownIn(QPoint cell) const { return shownAt(centreOf(cell) + QPointF(3, 3)); }
    [[nodiscard]] QImage picture() const { return wholePicture(level().resolved()); }
};

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void rulesAreWrittenByClickingAndFollowThePainting()
    {
        HillDriver user;
        user.writeRules();
        QTRY_COMPARE(user.shownIn({2, 1}), grassColor);
        QCOMPARE(user.shownIn({2, 2}), earthColor);
        user.clickCell({2, 0});
        user.hover(user.centreOf({4, 0}));
        QTRY_COMPARE(user.shownIn({2, 1}), earthColor);
        QCOMPARE(user.shownIn({2, 0}), earthColor); // New rules take the outside for a wall.
        user.keys("Ctrl+Z");
        user.keys("Ctrl+Z");
        QTRY_COMPARE(user.shownIn({2, 2}), grassColor);
    }

    void pointingLinksRulesAndCells()
    {
        HillDriver user;
        user.writeRules();
        user.enterProperty("Rule", "grass");
        user.settle();
        user.hover(user.centreOf({1, 1}));
        TW_VERIFY_CONTAINS(user.editor()->statusLine().place, "grass");
        auto *list = user.find<RuleList>();
        QCOMPARE(list->markedRules(), QList<int>{0});
        user.clickWidget(list->viewport(), list->visualItemRect(list->item(1)).center());
        QTRY_VERIFY(user.shownIn({2, 2}) != earthColor);
        QCOMPARE(user.shownIn({2, 1}), grassColor);
    }

    void theFileIsSavedWithTheLevelAndFollowedOnDisk()
    {
        HillDriver user;
        user.writeRules();
        QVERIFY(!user.files.exists("hill.rules.json"));
        QTRY_COMPARE(user.problems(), "");
        user.keys("Ctrl+S");
        user.settle();
        QVERIFY(!user.level().hasUnsavedWork());
        TW_VERIFY_CONTAINS(user.files.read("a.level.json"), "hill.rules.json");
        QByteArray text = user.files.read("hill.rules.json");
        TW_VERIFY_CONTAINS(text, R"(["? !1 ?", "? 1 ?", "? ? ?"])");
        user.files.write("hill.rules.json", text.replace("\"put\": [1]", "\"put\": [0]"));
        QTRY_COMPARE(user.shownIn({2, 2}), grassColor);
        QTRY_COMPARE(user.level().undoStack().undoText(), "Reload hill.rules.json");
        user.keys("Ctrl+Z");
        QTRY_COMPARE(user.shownIn({2, 2}), earthColor);
    }

    void unsavedRulesAreRecovered()
    {
        HillDriver user;
        user.writeRules();
        QTRY_VERIFY_WITH_TIMEOUT(isRecoverable(), 60'000);
        user.restart();
        user.clickButton("Restore");
        user.settle();
        QTRY_COMPARE(user.shownIn({2, 1}), grassColor);
        QVERIFY(user.level().hasUnsavedWork());
    }

    void movingRulesToTheLegendKeepsThePicture()
    {
        HillDriver user;
        user.writeRules();
        const QImage before = user.picture();
        user.choose("rules.toLegend");
        user.settle();
        QCOMPARE(user.level().level().layers.size(), 1U);
        QCOMPARE(user.level().legend().rules, "hill.rules.json");
        QCOMPARE(largestDifference(user.picture(), before), 0);
        user.expectQuestion("Convert to Plain Tiles");
        user.choose("rules.toTiles");
        user.settle();
        QCOMPARE(user.level().level().layers.size(), 2U);
        QCOMPARE(largestDifference(user.picture(), before), 0);
    }

    void anyRulesBecomePlainTilesThatLookTheSame()
    {
        LevelDriver user;
        Random random(3);
        writePicture(user.files, "tiles.png", noisePicture({48, 32}, 1));
        user.files.write("a.rules.json", ruleFileText(randomRules(random, 20)));
        user.files.write("legend.json", R"({"version": 2, "cell": [8, 8], "colors": {"0000??": {"value": "$b"}}})");
        writeLevel(user.files, "a.png", numberedCells({14, 10}, [&](QPoint) { return random.below(4); }).image);
        user.files.write("a.level.json", R"({"version": 1, "layers": [{"name": "ground", "image": "a.png"},
            {"name": "moss", "source": "ground", "rules": "a.rules.json"}]})");
        QVERIFY(user.open("a.level.json"));
        const QImage before = wholePicture(user.level().resolved());
        user.choose("rules.toTiles");
        user.keys("Ctrl+S");
        user.settle();
        QVERIFY(user.level().level().layerNamed("moss")->as<CellLayer>());
        ArtWorld reader;
        Diagnostics warnings;
        const Result<LoadedLevel> saved = loadLevel(user.files.path("a.level.json"), {}, warnings);
        TW_VERIFY_OK(saved);
        QCOMPARE(largestDifference(wholePicture(reader.resolve(*saved)), before), 0);
    }

    void theExampleCaveIsDressedFromItsTiledPart()
    {
        LevelDriver user;
        user.files.copyFolder(sourcePath("resources/examples/cavern"), "cave");
        QVERIFY(user.open("cave/cavern.level.json"));
        const QRgb plainRock = wholePicture(user.level().resolved()).pixel(700, 4);
        user.expectDialog([](QDialog &dialog) {
            dialog.accept();
            QTRY_VERIFY_WITH_TIMEOUT(!dialog.isVisible(), 30'000);
        });
        user.choose("rules.learn");
        user.settle();
        TW_VERIFY_CONTAINS(user.notices(), "442 of the example's 442 cells");
        QVERIFY(wholePicture(user.level().resolved()).pixel(700, 4) != plainRock);
        QVERIFY(!user.level().level().layerNamed("tiles")->visible);
        user.keys("Ctrl+Z");
        user.settle();
        QCOMPARE(wholePicture(user.level().resolved()).pixel(700, 4), plainRock);
        QVERIFY(!user.level().hasUnsavedWork());
    }
};

TW_UI_TEST_MAIN(RulesTest)
#include "rules_test.moc"
