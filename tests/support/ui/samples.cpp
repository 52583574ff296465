#include "tests/support/ui/samples.h"

namespace tw::test {

void addSampleRows()
{
    QTest::addColumn<QString>("file");
    QTest::addColumn<QString>("tab");
    const auto addRow = [](const char *name, const QString &file) { QTest::newRow(name) << file << file; };
    addRow("level", "platformer/meadow.png");
    addRow("board", "board/trail.board.json");
    addRow("tile", "tiles/Tiles/Meadow/flat.forest.green/forest_0.tile.txt");
    addRow("script", "tiles/Scripts/winter.script.txt");
    addRow("world", "platformer/tilewright.json");
    QTest::newRow("legend") << "platformer/legend.json" << "platformer/meadow.png";
}

bool openSample(Driver &user, const QString &tab)
{
    const QString folder = tab.section('/', 0, 0);
    for (const QString &needed : folder == "island" ? QStringList{folder, "tiles"} : QStringList{folder}) {
        if (!user.files.exists(needed))
            user.files.copyFolder(sourcePath("resources/examples/" + needed), needed);
    }
    return user.open(tab);
}

void editSample(Driver &user, const QString &file)
{
    const int step = user.document().undoStack().count();
    user.editor()->setFocus();
    if (file.endsWith("legend.json")) {
        user.enterProperty("Name", "Edit " + QString::number(step));
    } else if (user.document().kind() == "level") {
        const QRectF bounds = user.canvas().scene()->bounds();
        user.keys("2");
        user.click({bounds.width() * (0.12 + 0.1 * step), bounds.height() * 0.03});
    } else if (user.document().kind() == "script") {
        user.keys("Ctrl+End");
        user.keys("Return");
    } else if (user.document().isUntitled() && user.document().kind() == "board") {
        user.keys("B");
        user.click(user.canvas().scene()->bounds().center());
    } else {
        user.keys("Ctrl+A");
        user.keys("Right");
    }
}

QByteArray contentOf(const Document &document)
{
    return document.snapshot(document.isUntitled() ? document.suggestedPath() : document.path())().value();
}

} // namespace tw::test
