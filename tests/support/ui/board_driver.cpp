#include "tests/support/ui/board_driver.h"

#include "ui/board/panels/square_table.h"

#include <QWindow>

namespace tw::test {

void BoardDriver::writeMap(const Places &centers)
{
    std::vector<Dot> dots;
    QSize size(300, 300);
    for (const QPoint center : centers) {
        dots.push_back({center - QPoint(4, 4), redMarker, 9});
        size = size.expandedTo({center.x() + 20, center.y() + 20});
    }
    files.write("map.png", pointMapPng(size, dots));
}

bool BoardDriver::openBoard(const Places &centers, QByteArray options)
{
    writeMap(centers);
    QByteArray legend = "{'colors': {'e01010': {'object': {'type': 'road'}}, '1030e0': {'object': {'type': 'house'}}}}";
    files.write("legend.json", legend.replace('\'', '"'));
    options = "{'point_map': 'map.png', 'legend': 'legend.json', 'anchor': 'center', " + options + '}';
    files.write("a.board.json", options.replace('\'', '"'));
    return open("a.board.json");
}

Places BoardDriver::walk() const
{
    settle();
    Places centers;
    for (const int square : board().result().path)
        centers.push_back(board().result().squares[square].center());
    return centers;
}

Places BoardDriver::selected() const
{
    Places centers;
    for (const int square : board().selection())
        centers.push_back(board().result().squares[square].center());
    return centers;
}

void BoardDriver::clickRow(int row)
{
    auto *table = find<SquareTable>();
    const QModelIndex index = table->model()->index(row, SquareRows::Type);
    table->scrollTo(index);
    clickWidget(table->viewport(), table->visualRect(index).center());
}

void BoardDriver::dragRow(int row, int before)
{
    const auto *table = find<SquareTable>();
    const auto inWindow = [&](int index, int below) {
        return table->viewport()->mapTo(&window(), QPoint(60, table->rowViewportPosition(index) + below));
    };
    QWindow *handle = window().windowHandle();
    QTest::mousePress(handle, Qt::LeftButton, {}, inWindow(row, 8));
    QTest::mouseMove(handle, inWindow(before, 1));
    QTest::mouseRelease(handle, Qt::LeftButton, {}, inWindow(before, 1));
}

} // namespace tw::test
