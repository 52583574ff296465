#include "core/base/files/file_io.h"
#include "tests/support/cli_process.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace tw;
using namespace tw::test;

namespace {

struct Message {
    bool plural = false;
    bool finished = false;
    QStringList forms;
};

QMap<QString, Message> readCatalogue(const QString &path)
{
    QMap<QString, Message> messages;
    QXmlStreamReader xml(readFile(path).value());
    bool plural = false;
    QString source;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"message") {
            plural = xml.attributes().value("numerus") == u"yes";
        } else if (xml.name() == u"source") {
            source = xml.readElementText();
        } else if (xml.name() == u"comment") {
            source += " | " + xml.readElementText();
        } else if (xml.name() == u"translation") {
            messages[source] = {plural, !xml.attributes().hasAttribute("type")};
            if (!plural)
                messages[source].forms << xml.readElementText();
        } else if (xml.name() == u"numerusform") {
            messages[source].forms << xml.readElementText();
        }
    }
    return messages;
}

QString placeholdersOf(const QString &text)
{
    static const QRegularExpression placeholder("%L?[0-9n]");
    QStringList found;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text))
        found << match.captured();
    found.removeDuplicates();
    found.sort();
    return found.join(' ');
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

    QMap<QString, Message> m_inCode;

private slots:
    void initTestCase()
    {
        const Scratch files;
        QProcess lupdate;
        lupdate.setWorkingDirectory(sourcePath({}));
        lupdate.start(TILEWRIGHT_LUPDATE, {"-silent", "-I", ".", "app", "core", "ui", "-ts", files.path("code_en.ts")});
        QVERIFY(lupdate.waitForFinished(300'000));
        m_inCode = readCatalogue(files.path("code_en.ts"));
        QVERIFY(m_inCode.size() > 100);
    }

    void everyTextIsTranslated_data()
    {
        QTest::addColumn<int>("pluralForms");
        QTest::newRow("en") << 2;
        QTest::newRow("de") << 2;
        QTest::newRow("fr") << 2;
        QTest::newRow("zh_CN") << 1;
    }

    void everyTextIsTranslated()
    {
        QFETCH(int, pluralForms);
        const QString language = QTest::currentDataTag();
        const QMap<QString, Message> catalogue =
            readCatalogue(sourcePath("translations/tilewright_" + language + ".ts"));
        QStringList faults;
        for (const auto &[source, inCode] : m_inCode.asKeyValueRange()) {
            if (language == "en" && !inCode.plural)
                continue;
            const Message message = catalogue.value(source);
            if (!message.finished || message.forms.size() != (inCode.plural ? pluralForms : 1) ||
                message.forms.contains(""))
                faults << "unfinished: " + source;
            for (const QString &form : message.forms) {
                if (placeholdersOf(form) != placeholdersOf(source))
                    faults << "other placeholders: " + form;
                if (form.contains("(s)"))
                    faults << "no real plural: " + form;
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.mid(0, 10).join('\n')));
    }

    void theCommandLineSpeaksEnglishUnlessAsked()
    {
        const Scratch files;
        QCOMPARE(runCli(files, {"check", "x"}, {"LANGUAGE=de"}).err, "x: error: the file does not exist\n");
        QCOMPARE(runCli(files, {"check", "x"}, {"TILEWRIGHT_LANGUAGE=de"}).err,
                 "x: error: die Datei existiert nicht\n");
        QCOMPARE(runCli(files, {"check", "x"},
                        {"TILEWRIGHT_LANGUAGE=system", "LC_ALL=", "LANG=zh_CN.UTF-8", "LANGUAGE=zh_CN"})
                     .err,
                 "x: error: 文件不存在\n");
    }
};

QTEST_GUILESS_MAIN(TranslationsTest)
#include "translations_test.moc"
