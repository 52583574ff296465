#include "core/base/files/paths.h"
#include "core/base/text_file.h"
#include "tests/support/scratch.h"

#include <QDir>
#include <QRegularExpression>

using namespace tw;

namespace {

/// A folder may include itself and folders on earlier rows.
int rowOf(const QString &folder)
{
    const QList<QStringList> rows{{"core/base"},
                                  {"core/image"},
                                  {"core/grid"},
                                  {"core/legend"},
                                  {"core/level", "core/board", "core/tile"},
                                  {"core/script"},
                                  {"core/rules"},
                                  {"core/play"},
                                  {"core/art"},
                                  {"core/formats"},
                                  {"core/project"},
                                  {"ui/common"},
                                  {"ui/document"},
                                  {"ui/canvas"},
                                  {"ui/panels"},
                                  {"ui/shell"},
                                  {"ui/legend"},
                                  {"ui/art"},
                                  {"ui/fields"},
                                  {"ui/level", "ui/board", "ui/tile"},
                                  {"ui/script", "ui/rules", "ui/play"},
                                  {"ui/project"},
                                  {"ui"},
                                  {"app", "app/cli"}};
    for (int row = 0; row < rows.size(); ++row) {
        if (rows[row].contains(folder))
            return row;
    }
    return -1;
}

QString layerOf(const QString &file)
{
    return QFileInfo(file).path().section('/', 0, 1);
}

/// Each source file under `top`, by its path in the repository.
QMap<QString, QString> sourcesOf(const QString &top)
{
    QMap<QString, QString> sources;
    for (const QString &file : listFiles(test::sourcePath(top), Depth::Recursive)) {
        if (file.endsWith(".h") || file.endsWith(".cpp"))
            sources.insert(QDir(test::sourcePath({})).relativeFilePath(file), readTextFile(file)->text);
    }
    return sources;
}

} // namespace

class LayeringTest : public QObject {
    Q_OBJECT

private slots:
    void includesPointOneWay()
    {
        const QRegularExpression include("#include \"([^\"]+)\"");
        QStringList breaches;
        int seen = 0;
        for (const char *top : {"core", "ui", "app"}) {
            const QMap<QString, QString> sources = sourcesOf(top);
            for (const auto &[file, text] : sources.asKeyValueRange()) {
                for (const QRegularExpressionMatch &match : include.globalMatch(text)) {
                    const QString from = layerOf(file);
                    const QString to = layerOf(match.captured(1));
                    ++seen;
                    if (rowOf(to) < 0 || (from != to && rowOf(to) >= rowOf(from)) ||
                        (from == "app/cli" && to.startsWith("ui")))
                        breaches << file + " includes " + match.captured(1);
                }
            }
        }
        QVERIFY(seen > 100);
        QCOMPARE(breaches.join('\n'), "");
    }

    void coreHasNoWindowOrSettings()
    {
        const QRegularExpression forbidden(
            "\\b(QWidget|QApplication|QGuiApplication|QPixmap|QSettings|QDialog|QMessageBox)\\b");
        const QMap<QString, QString> sources = sourcesOf("core");
        QVERIFY(!sources.isEmpty());
        for (const auto &[file, text] : sources.asKeyValueRange())
            QVERIFY2(!text.contains(forbidden), qPrintable(file));
    }
};

QTEST_GUILESS_MAIN(LayeringTest)
#include "layering_test.moc"
