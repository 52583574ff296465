#include "tests/support/ui/level_driver.h"

namespace tw::test {

QByteArray LevelDriver::standardLegend()
{
    return R"({"colors": {
        "ffffff": {"name": "Air", "value": 0},
        "000000": {"name": "Wall", "value": 1},
        "ff0000": {"name": "Bat", "value": 0, "object": {"type": "bat"}},
        "00ff00": {"name": "Start", "value": 0, "object": {"type": "start"}, "max": 1},
        "0000ff": {"name": "Water", "value": 2}}})";
}

LevelDriver::LevelDriver(const QStringList &rows, const QByteArray &legend)
{
    if (!legend.isEmpty())
        files.write("legend.json", legend);
    if (!open(writeLevel(files, "a.png", levelOf(rows))))
        qFatal("%s", qPrintable(notices()));
}

QRgb LevelDriver::shownAt(QPointF position) const
{
    return window().grab(QRect(toWindow(position), QSize(1, 1))).toImage().pixel(0, 0);
}

void LevelDriver::type(const QString &sequences)
{
    for (const QString &sequence : sequences.split(' '))
        keys(sequence);
}

void LevelDriver::clickCell(QPoint cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    click(centreOf(cell), button, modifiers);
}

void LevelDriver::dragCells(QPoint from, QPoint to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    drag(centreOf(from), centreOf(to), button, modifiers);
}

void LevelDriver::selectCells(const QRect &cells)
{
    type("M Esc");
    dragCells(cells.topLeft(), cells.bottomRight());
}

} // namespace tw::test
