#include "core/art/sheet_guess.h"
#include "core/base/random.h"
#include "tests/support/ui/dialog_steps.h"
#include "tests/support/ui/level_driver.h"
#include "ui/level/sheet/sheet_picker.h"

#include <QComboBox>
#include <QListView>
#include <QPainter>
#include <QSpinBox>

using namespace tw;
using namespace tw::test;

namespace {

const QByteArray channelLegend = R"({"empty": "00ffff", "colors": {
  "00????": {"name": "Floor", "value": 0}, "??00??": {"name": "Bat", "object": {"type": "bat"}},
  "01????": {"name": "Wall", "value": 1}, "????00": {"name": "Potion", "object": {"type": "potion"}},
  "ff66ff??": {"name": "Ladder", "object": {"type": "ladder", "id": "$a"}}}})";

void openColors(LevelDriver &user, const std::vector<QRgb> &row, const QByteArray &legend)
{
    CellImage level = CellImage::blank({static_cast<int>(row.size()), 1}, 0);
    level.cells =
        Raster::fromRows(level.size(), [&](int, std::span<Sample> out) { std::ranges::copy(row, out.begin()); });
    user.files.write("legend.json", legend);
    QVERIFY(user.open(writeLevel(user.files, "a.png", level)));
}

void chooseProperty(LevelDriver &user, const QString &label, const QString &item)
{
    auto *box = user.find<QComboBox>(label);
    QVERIFY(box != nullptr);
    for (int steps = box->findText(item) - box->currentIndex(); steps > 0; --steps)
        QTest::keyClick(box, Qt::Key_Down);
    user.settle();
}

QRgb colorOfPiece(int piece)
{
    return static_cast<QRgb>(mixBits(piece + 1)) | alphaChannel;
}

/// Each piece has a colour of its own, with a black top left quarter.
QImage sheetPicture(QSize layout, QSize piece, int margin, int spacing)
{
    const auto side = [&](int count, int length) { return 2 * margin + count * (length + spacing) - spacing; };
    QImage picture(side(layout.width(), piece.width()), side(layout.height(), piece.height()), QImage::Format_ARGB32);
    picture.fill(0);
    const SheetGrid grid{picture.rect(), piece, margin, spacing};
    QPainter painter(&picture);
    for (int number = 0; number < layout.width() * layout.height(); ++number) {
        painter.fillRect(grid.frame(number), QColor(colorOfPiece(number)));
        painter.fillRect(QRect(grid.frame(number).topLeft(), piece / 3), Qt::black);
    }
    return picture;
}

class SheetDriver : public LevelDriver {
public:
    SheetDriver() : LevelDriver({"....", "....", "...."})
    {
        keys("Ctrl+G");
        QVERIFY(sheetPicture({3, 2}, {16, 16}, 1, 2).save(files.path("tiles.png")));
        expectDialog([](QDialog &dialog) {
            QCOMPARE(dialog.findChild<QSpinBox *>("width")->value(), 16);
            QCOMPARE(dialog.findChild<QSpinBox *>("spacing")->value(), 2);
            clickIn(dialog, "Use Sheet");
        });
        dropOnRow(1, "tiles.png");
        QTRY_VERIFY(find<SheetPicker>("sheet") != nullptr && find<SheetPicker>("sheet")->grid().count() == 6);
    }

    void dropOnRow(int row, const QString &name)
    {
        auto *list = find<QListView>("legendEntries");
        list->scrollTo(list->model()->index(row, 0));
        dropFiles({name}, list->visualRect(list->model()->index(row, 0)).center(), list->viewport());
    }

    void pickPiece(QPoint piece, Qt::KeyboardModifiers modifiers = {})
    {
        auto *sheet = find<SheetPicker>("sheet");
        clickWidget(sheet->viewport(), sheet->boxOf({piece, piece}).center().toPoint(), modifiers);
    }

    [[nodiscard]] const LegendEntry &sheetEntry() const { return level().legend().entries.back(); }
};

} // namespace

class LevelBrushTest : public QObject {
    Q_OBJECT

private slots:
    void anEntryPaintsAndErasesOnlyItsChannels()
    {
        LevelDriver user;
        openColors(user, {0xFF00FFFF, 0xFF0000FF, 0}, channelLegend);
        user.keys("3");
        user.dragCells({0, 0}, {2, 0});
        const auto colors = [&user] {
            const CellImage &cells = user.level().cells();
            return QString("%1 %2 %3")
                .arg(colorText(cells.colorAt({0, 0})), colorText(cells.colorAt({1, 0})),
                     colorText(cells.colorAt({2, 0})));
        };
        QCOMPARE(colors(), "01ffff 0100ff 01ffff");
        user.keys("4");
        user.clickCell({1, 0});
        user.type("E 2");
        user.dragCells({0, 0}, {1, 0});
        QCOMPARE(colors(), "01ffff 01ff00 01ffff");
    }

    void thePickerTakesTheExactSample()
    {
        for (const QByteArray &legend : {channelLegend, QByteArray(R"({"colors": {"ff66ff": {"value": 1}}})")}) {
            LevelDriver user;
            openColors(user, {0xFEFF66FF, 0xFF00FFFF}, legend);
            user.clickCell({0, 0}, Qt::LeftButton, Qt::AltModifier);
            user.clickCell({1, 0});
            QCOMPARE(user.level().cells().colorAt({1, 0}), 0xFEFF66FF);
        }
    }

    void entriesAreGroupedByChannelAndToldApart()
    {
        LevelDriver user;
        openColors(user, {0xFF00FFFF, 0xFF01FFFF}, channelLegend);
        const auto *list = user.find<QListView>("legendEntries");
        QStringList rows;
        for (int row = 0; row < 7; ++row)
            rows << list->model()->index(row, 0).data().toString();
        QCOMPARE(rows.join(' '), "Red Floor Wall Green Bat Blue Potion");
        user.keys("Ctrl+G");
        const QRgb floor = user.shownAt(user.centreOf({0, 0}));
        const QRgb wall = user.shownAt(user.centreOf({1, 0}));
        QVERIFY(std::abs(qGreen(floor) - qGreen(wall)) > 50);
    }

    void newEntriesLookUnlikeTheOthers()
    {
        LevelDriver user({".#"});
        user.keys("3");
        for (const char *command : {"legend.duplicate", "legend.add", "legend.add", "legend.add"}) {
            user.choose(command);
            user.keys("Return");
        }
        const std::vector<LegendEntry> &entries = user.level().legend().entries;
        QCOMPARE(entries[3].name, "Bat copy");
        QVERIFY(entries[3].object == entries[2].object);
        for (const LegendEntry &one : entries) {
            for (const LegendEntry &other : entries) {
                const auto apart = [&](int (*channel)(QRgb)) {
                    return std::abs(channel(one.key.bits) - channel(other.key.bits));
                };
                QVERIFY(&one == &other || apart(qRed) + apart(qGreen) + apart(qBlue) > 100);
            }
        }
    }

    void removingAnEntryErasesNothingByDefault()
    {
        LevelDriver user({".#"});
        writeLevel(user.files, "b.png", levelOf({"##"}));
        user.expectDialog([](QDialog &dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        user.choose("legend.remove");
        QCOMPARE(user.level().legend().entries.size(), 4);
        QCOMPARE(user.rows(), QStringList(".#"));
        QVERIFY(!user.workspace().find(user.files.path("b.png")));
    }

    void rolesAndMovementAreSetInTheProperties()
    {
        LevelDriver user({".#"});
        chooseProperty(user, "Role", "Door");
        user.enterProperty("Lock", "gold");
        chooseProperty(user, "Movement", "Platformer");
        user.enterProperty("Jump height", "5");
        user.keys("Ctrl+S");
        const Legend saved = legendOf(user.files.read("legend.json"));
        QVERIFY(saved.entries[1].role == (PlayRole{Role::Door, "gold"}));
        QCOMPARE(saved.play.value_or(PlaySettings()).jumpHeight, 5);
    }

    void levelsArePaintedByKeyboard()
    {
        LevelDriver user({"....", "....", "...."});
        user.type("Left Ctrl+Left Ctrl+Up Return Right Right Right Shift+Return");
        user.type("5 Down Down Return Ctrl+Up Ctrl+Return");
        QCOMPARE(user.rows(), QStringList({"###.", "....", "...b"}));
    }

    void cutsAreGuessed_data()
    {
        QTest::addColumn<QSize>("layout");
        QTest::addColumn<QSize>("piece");
        QTest::addColumn<int>("margin");
        QTest::addColumn<int>("spacing");
        QTest::newRow("tight") << QSize(12, 4) << QSize(32, 32) << 0 << 0;
        QTest::newRow("small") << QSize(16, 16) << QSize(8, 8) << 0 << 0;
        QTest::newRow("spaced") << QSize(20, 9) << QSize(18, 18) << 0 << 1;
        QTest::newRow("framed") << QSize(8, 6) << QSize(32, 32) << 1 << 1;
        QTest::newRow("wide") << QSize(4, 5) << QSize(64, 32) << 2 << 4;
    }

    void cutsAreGuessed()
    {
        QFETCH(QSize, layout);
        QFETCH(QSize, piece);
        QFETCH(int, margin);
        QFETCH(int, spacing);
        const SheetGuess guess = guessSheet(sheetPicture(layout, piece, margin, spacing), {});
        QCOMPARE(guess.grid.piece, piece);
        QCOMPARE(QPoint(guess.grid.margin, guess.grid.spacing), QPoint(margin, spacing));
        QVERIFY(guess.looksLikeSheet);
    }

    void aDroppedSheetBecomesOneEntryWhoseBlocksAreStamped()
    {
        SheetDriver user;
        QCOMPARE(user.level().legend().entries.size(), 6);
        QCOMPARE(user.level().grid().cell, QSize(16, 16));
        user.pickPiece({1, 0});
        user.pickPiece({2, 1}, Qt::ShiftModifier);
        user.clickCell({0, 0});
        TW_VERIFY_CONTAINS(user.liveText(), "[[4,5,0,0],\n[7,8,0,0],");
        user.hover({-99, -99});
        QCOMPARE(user.shownAt(user.centreOf({1, 1})), colorOfPiece(5));

        // The brush shows the art.
        user.pickPiece({0, 0});
        user.hover(user.centreOf({3, 2}));
        const QRgb ghost = user.shownAt(user.centreOf({3, 2}) - QPointF(5, 5));
        QVERIFY(qGray(ghost) < 100 && ghost != user.shownAt(user.centreOf({3, 2})));
    }

    void piecesTurnWithTheirStamp()
    {
        SheetDriver user;
        user.pickPiece({0, 0});
        const std::vector<std::pair<const char *, QPointF>> turns{
            {"X", {5, -5}}, {"Y", {5, 5}}, {"Z", {-5, 5}}, {"Z", {-5, -5}}};
        for (const auto &[key, blackCorner] : turns) {
            user.keys(key);
            user.clickCell({0, 0});
            user.hover({-99, -99});
            QCOMPARE(user.shownAt(user.centreOf({0, 0}) + blackCorner), colorOfLetter('#'));
        }
    }

    void aMirroredStampHasMirroredPieces()
    {
        SheetDriver user;
        user.pickPiece({0, 0});
        user.pickPiece({0, 1}, Qt::ShiftModifier);
        user.keys("Shift+X");
        user.clickCell({0, 1});
        user.hover({-99, -99});
        QCOMPARE(user.shownAt(user.centreOf({0, 1}) + QPointF(-5, -5)), colorOfLetter('#'));
        QCOMPARE(user.shownAt(user.centreOf({3, 1}) + QPointF(5, -5)), colorOfLetter('#'));
    }

    void aBlockIsScatteredOrTiled()
    {
        SheetDriver user;
        user.pickPiece({0, 0});
        user.pickPiece({1, 0}, Qt::ShiftModifier);
        user.keys("F");
        user.clickCell({0, 0});
        const QString tiled = user.liveText();
        TW_VERIFY_CONTAINS(tiled, "[[3,4,3,4],\n[3,4,3,4],");
        user.type("Ctrl+Z D");
        user.clickCell({0, 0});
        const QString scattered = user.liveText();
        QVERIFY(scattered != tiled && scattered.contains('3') && scattered.contains('4') && !scattered.contains('0'));
    }

    void piecesGetRolesAnimationsAndProperties()
    {
        SheetDriver user;
        user.pickPiece({1, 0});
        user.pickPiece({2, 0}, Qt::ShiftModifier);
        chooseProperty(user, "Piece's role", "Solid");
        user.clickButton("Animate the First with These");
        QCOMPARE(user.sheetEntry().sheet->pieces.at(2).role.kind, Role::Solid);
        QCOMPARE(user.sheetEntry().sheet->pieces.at(1).animation.size(), 2);
        user.pickPiece({1, 0});
        user.enterProperty("Animation", "1:100, 9");
        QCOMPARE(user.sheetEntry().sheet->pieces.at(1).animation.back().piece, 2);
        user.enterProperty("Animation", "1:100, 4");
        QVERIFY(user.sheetEntry().sheet->pieces.at(1).animation.back() == (SheetPiece::Frame{4, 100}));
        user.enterProperty("Add field", "sound");
        user.enterProperty("sound", "splash");
        QVERIFY(user.sheetEntry().sheet->pieces.at(1).properties == Json({{"sound", "splash"}}));
    }

    void aSheetChosenAsArtIsCutToo()
    {
        SheetDriver user;
        QVERIFY(sheetPicture({4, 4}, {16, 16}, 0, 0).save(user.files.path("edges.png")));
        user.keys("2");
        user.expectFileDialog("edges.png");
        user.expectQuestion("Use Sheet");
        user.choose("art.file");
        QTRY_COMPARE(user.level().legend().entries[1].autotile, Autotile::Edges);
        QCOMPARE(user.level().grid().cell, QSize(16, 16));
    }

    void aSheetInAKnownLayoutDressesTheEntryThatItIsDroppedOn()
    {
        SheetDriver user;
        QVERIFY(sheetPicture({7, 7}, {16, 16}, 0, 0).save(user.files.path("blob.png")));
        user.expectQuestion("Use Sheet");
        user.dropOnRow(1, "blob.png");
        QTRY_COMPARE(user.level().legend().entries[1].autotile, Autotile::Blob);
        QCOMPARE(user.level().legend().entries[1].order.size(), 48);
        QCOMPARE(user.level().grid().cell, QSize(16, 16));
    }
};

TW_UI_TEST_MAIN(LevelBrushTest)
#include "level_brush_test.moc"
