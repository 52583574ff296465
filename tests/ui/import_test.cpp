#include "core/image/image_writer.h"
#include "tests/support/layered_fixtures.h"
#include "tests/support/ui/driver.h"
#include "ui/level/document/level_document.h"

#include <QDir>
#include <QLineEdit>
#include <QRegularExpression>

using namespace tw;
using namespace tw::test;

namespace {

QImage plainRow(int width, QRgb color)
{
    QImage picture(width, 1, QImage::Format_ARGB32);
    picture.fill(color);
    return picture;
}

QString writeMap(const Scratch &files, const QString &name, const QByteArray &more = {})
{
    files.write("ground.png", encodePng(plainRow(2, 0xFF208040).scaled(16, 8)));
    return files.write(
        name, "<map width='2' height='1' tilewidth='8' tileheight='8'>"
              "<tileset firstgid='1' name='ground' tilewidth='8' tileheight='8'><image source='ground.png'/></tileset>"
              "<layer name='floor' width='2' height='1'><data encoding='csv'>2,1</data></layer>" +
                  more + "</map>");
}

QByteArray spriteOf(QRgb color)
{
    AsepriteWriter sprite({2, 1});
    sprite.addLayer({"walls"});
    sprite.addCel({{0, 0, 2, 1}, rgbaBytes(plainRow(2, color))});
    return sprite.bytes();
}

void expectImportInto(Driver &user, const QString &typed = {})
{
    user.expectDialog([typed](QDialog &dialog) {
        auto *field = dialog.findChild<QLineEdit *>("importFolder");
        if (!typed.isEmpty()) {
            field->selectAll();
            QTest::keyClicks(field, typed);
        }
        QTest::keyClick(field, Qt::Key_Return);
    });
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void openingAMapImportsItAndReports()
    {
        Driver user;
        writeMap(user.files, "town.json", "<objectgroup name='things' offsetx='0.5'><object id='1'/></objectgroup>");
        user.expectFileDialog("town.json");
        expectImportInto(user);
        user.keys("Ctrl+O");
        QTRY_VERIFY(user.editor());
        QVERIFY(user.document().path().endsWith("/town/town.level.json"));
        TW_VERIFY_CONTAINS(user.notices(), "Imported town.json: 1 level");
        QTRY_VERIFY(user.problems().contains("rounded to whole pixels"));
        QTRY_VERIFY(user.liveText().remove(' ').contains("[2,1]"));
    }

    void aDroppedMapAsksBeforeWritingAmongOtherFiles()
    {
        Driver user;
        user.files.write("game/legend.json", "mine");
        expectImportInto(user, "game");
        user.expectQuestion("Choose Another");
        expectImportInto(user, "fresh");
        user.dropFiles({writeMap(user.files, "town.tmx")}, {300, 300}, &user.window());
        QTRY_VERIFY(user.editor());
        QCOMPARE(user.notices().trimmed().count('\n'), 0);
        QVERIFY(user.files.exists("fresh/town.level.json"));
        QCOMPARE(user.files.read("game/legend.json"), "mine");
    }

    void aRefusalIsToldAndWritesNothing()
    {
        Driver user;
        writeMap(user.files, "town.tmx", "<imagelayer><image source='sky.png'/></imagelayer>");
        user.expectFileDialog("town.tmx");
        expectImportInto(user);
        user.clickButton("Import from Tiled, LDtk or Aseprite");
        QTRY_VERIFY(user.notices().contains("sky.png was not found"));
        QVERIFY(!user.editor() && !user.files.exists("town"));
    }

    void aCancelWritesNothing()
    {
        Driver user;
        QByteArray layers;
        for (int layer = 0; layer < 15; ++layer)
            layers += "<layer width='1' height='1'/>";
        const QString map = user.files.write(
            "wide.tmx", "<map width='4096' height='4096' tilewidth='8' tileheight='8'>" + layers + "</map>");
        expectImportInto(user);
        user.window().open({map});
        user.workspace().jobs().running().back().progress->cancel();
        user.settle();
        QCOMPARE(user.notices(), "");
        QCOMPARE(QDir(user.files.root())
                     .entryList(QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot)
                     .filter(QRegularExpression("wide|import")),
                 QStringList());
    }

    void aLayeredFileIsFollowedUntilItIsImported()
    {
        Driver user;
        user.files.write("legend.json", R"({"colors": {"000000": {"value": 1}, "ffffff": {"value": 7}}})");
        user.files.write("cave.aseprite", spriteOf(0xFF000000));
        QVERIFY(user.open("cave.aseprite"));
        TW_VERIFY_CONTAINS(user.notices(), "read-only");
        user.click({0.5, 0.5}, Qt::RightButton);
        QVERIFY(!user.document().isModified());
        user.files.write("cave.aseprite", spriteOf(0xFFFFFFFF));
        QTRY_VERIFY(user.liveText().remove(' ').contains("[7,7]"));
        expectImportInto(user);
        user.clickButton("Import…");
        QTRY_VERIFY(user.document().path().endsWith("/cave/cave.level.json"));
        QCOMPARE(user.document<LevelDocument>().level().layers.at(0).name, "walls");
        QTRY_VERIFY(user.liveText().remove(' ').contains("[7,7]"));
    }
};

TW_UI_TEST_MAIN(ImportTest)
#include "import_test.moc"
