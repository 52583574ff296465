#include "core/base/files/file_io.h"
#include "core/base/files/paths.h"
#include "core/base/random.h"
#include "tests/support/parser_checks.h"
#include "tests/support/scratch.h"

using namespace tw;
using namespace tw::test;

namespace {

/// The inputs that fuzzing starts from, and those that it once broke a parser with.
QStringList parserInputs(const QString &parser)
{
    const QMap<QString, std::pair<QString, QString>> samples{{"image", {"tests/data/images", ""}},
                                                             {"legend", {"resources/examples", "legend.json"}},
                                                             {"levelfile", {"tests/data", ".level.json"}},
                                                             {"tile", {"resources/examples", "forest_0.tile.txt"}},
                                                             {"script", {"resources/examples", ".script.txt"}},
                                                             {"project", {"tests/data", "tilewright.json"}},
                                                             {"board", {"tests/data", ".board.json"}}};
    QStringList inputs = listFiles(sourcePath("tests/data/fuzz/" + parser), Depth::Flat);
    if (samples.contains(parser))
        inputs << listFiles(sourcePath(samples[parser].first), Depth::Recursive, samples[parser].second);
    return inputs;
}

QByteArray withSlip(QByteArray bytes, Random &random)
{
    const qsizetype at = random.below(bytes.size());
    const QByteArray other = bytes.mid(random.below(bytes.size()), random.between(1, 8));
    return bytes.replace(at, random.coin() ? other.size() : random.below(3), other);
}

} // namespace

class ParserTest : public QObject {
    Q_OBJECT

private slots:
    void keepsItsPromises_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(parserChecks()); ++index)
            QTest::newRow(parserChecks()[index].name) << index;
    }
    void keepsItsPromises()
    {
        QFETCH(int, index);
        const ParserCheck &check = parserChecks()[index];
        const QStringList inputs = parserInputs(check.name);
        QVERIFY(!inputs.isEmpty());
        Random random(index);
        for (const QString &path : inputs) {
            const QByteArray bytes = readFile(path).value();
            for (int round = 0; round < 12; ++round) {
                const QString broken = check.run(round == 0 ? bytes : withSlip(bytes, random));
                QVERIFY2(broken.isEmpty(),
                         qPrintable(QString("%1, round %2: %3").arg(path, QString::number(round), broken)));
            }
        }
    }
};

QTEST_GUILESS_MAIN(ParserTest)
#include "parser_test.moc"
