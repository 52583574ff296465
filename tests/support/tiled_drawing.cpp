#include "tests/support/tiled_drawing.h"

#include "tests/support/art_fixtures.h"

#include <QDebug>
#include <QProcess>

namespace tw::test {

QImage drawnByTiled(const Scratch &files, const QString &map)
{
    QProcess tiled;
    tiled.start("tmxrasterizer",
                {"-platform", "offscreen", "--no-smoothing", files.path(map), files.path("tiled.png")});
    if (tiled.waitForFinished() && tiled.exitCode() == 0)
        return pictureIn(files, "tiled.png");
    qWarning() << "tmxrasterizer, from the package tiled, failed:" << tiled.errorString()
               << tiled.readAllStandardError();
    return {};
}

} // namespace tw::test
