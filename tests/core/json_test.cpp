#include "core/base/json/json_comments.h"
#include "core/base/json/json_writer.h"
#include "core/base/random.h"
#include "tests/support/json_comparing.h"
#include "tests/support/scratch.h"

using namespace tw;

namespace {

Json randomValue(Random &random, int depth)
{
    const std::array<const char *, 6> texts{"", "a/b", "é😀", "],", "// no comment", "\"\\\n\x01"};
    switch (random.below(depth > 3 ? 4 : 6)) {
    case 0:
        return random.between(-1000, 1000);
    case 1:
        return std::ldexp(random.unit() - 0.5, random.between(-90, 90));
    case 2:
        return texts[random.below(texts.size())];
    case 3:
        return random.coin() ? Json(random.coin()) : Json();
    default:
        Json container = random.coin() ? Json::array() : Json::object();
        for (int i = random.below(4); i > 0; --i)
            (container.is_array() ? container[container.size()] : container[texts[i]]) = randomValue(random, depth + 1);
        return container;
    }
}

} // namespace

class JsonTest : public QObject {
    Q_OBJECT

private slots:
    void readsCommentsAndTrailingCommas()
    {
        const Result<JsonFile> file =
            parseJson("{ // one\r\"b\": [1, /* two */ 2, /* end */],\r\n\"a\": \"//,]\",\n}", "f");
        TW_VERIFY_OK(file);
        QCOMPARE(toJsonText(file->root), "{\"b\":[1,2],\"a\":\"//,]\"}");
        QCOMPARE(file->lineOf({"b"}), 2);
        QCOMPARE(file->lineOf({"a", "missing"}), 3);
    }

    void knowsLinesAndKeepsCommentsAtAnyDepth()
    {
        const QString text = "{\n  \"layers\": [\n    {\n      \"objects\": [\n        {\"id\": 1},\n"
                             "        // Door\n        {\"id\": 2} // Locked\n      ]\n    }\n  ]\n}\n";
        const JsonFile file = parseJson(text, "f", 4).value();
        QCOMPARE(file.lineOf({"layers", "0", "objects", "1", "id"}), 7);
        QCOMPARE(file.lineOf({"layers", "0", "id"}), 3);
        QCOMPARE(commentedJsonText(file.root, file.comments, 4), text.toUtf8());

        const JsonFile rows = parseJson("[[1, 2,\n3, 4, [\n5], 6]]", "f").value();
        QList<int> lines;
        for (const char *index : {"0", "1", "2", "3", "4", "5"})
            lines << rows.lineOf({"0", index});
        QCOMPARE(lines, QList<int>({1, 1, 2, 2, 2, 3}));
        QCOMPARE(rows.lineOf({"0", "4", "0"}), 3);
    }

    void commentsAreWrittenBackWithTheirValues()
    {
        JsonFile file =
            parseJson("// Head\r\n{\r\n\"gone\": 0, // Orphan\r\n\"a\": { // Table\r\n/* Two\r\nlines */\r\n"
                      "\"b\": {\r\n// Inside\r\n\"c\": 1, // First\r\n\"d\": 2 /* Second */\r\n}}} \r\n// Foot",
                      "f")
                .value();
        file.root.erase("gone");
        const QByteArray written = commentedJsonText(file.root, file.comments);
        QCOMPARE(written, "// Head\n{\n  \"a\": { // Table\n    /* Two\nlines */\n    // Inside\n    /* Second */\n"
                          "    \"b\": {\"c\": 1, \"d\": 2} // First\n  }\n}\n// Orphan\n// Foot\n");
        file = parseJson(written, "f").value();
        QCOMPARE(commentedJsonText(file.root, file.comments), written);
    }

    void noCommentIsLostWhereverItStands()
    {
        Random random(2);
        for (int round = 0; round < 300; ++round) {
            const Json value = {{"a", randomValue(random, 0)}, {"b", randomValue(random, 0)}};
            QStringList lines = QString::fromStdString(toJsonText(value, readableStyle(round % 5))).split('\n');
            constexpr int count = 6;
            for (int number = 0; number < count; ++number) {
                QString &line = lines[random.below(lines.size())];
                const QString comment = QString(random.coin() ? "/* <%1>\n*/" : "// <%1>\n").arg(number);
                line = random.coin() ? comment + line : line + comment;
            }
            const JsonFile read = parseJson(lines.join('\n'), "f").value();
            const QByteArray written = commentedJsonText(read.root, read.comments);
            const Result<JsonFile> again = parseJson(written, "f");
            TW_VERIFY_OK(again);
            QCOMPARE(again->root, value);
            QCOMPARE(std::ssize(again->comments), count);
            QCOMPARE(commentedJsonText(again->root, again->comments), written);
        }
    }

    void namesTheLineOfAMistake_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("colon") << "{\n\n\"a\" 1\n}" << "f:3: error: this is not valid JSON";
        QTest::newRow("twice") << "{\"a\": 1,\n\"a\": 2}" << "f:2: error: the key \"a\" appears twice";
        QTest::newRow("lone comma") << "[,]" << "f:1: error";
        QTest::newRow("open comment") << "[1] /*" << "f:1: error";
        QTest::newRow("empty") << "" << "f:1: error";
        QTest::newRow("deep") << QString(65, '[') << "limit of 64";
    }

    void namesTheLineOfAMistake()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        TW_VERIFY_CONTAINS(test::failureOf(parseJson(text, "f")), message);
    }

    void writesAsPhpDoes()
    {
        const Json values = {1.0, 0.1, 1e25, 1.5e-7, 1e16, 1e17, 0.0001, 0.00001, -0.0, "é/😀", Json::array(), "],"};
        QCOMPARE(toJsonText(values, img2levelStyle), "[1,0.1,1.0e+25,1.5e-7,10000000000000000,1.0e+17,0.0001,1.0e-5,-0,"
                                                     "\"\\u00e9\\/\\ud83d\\ude00\",[],\n\"],\"]");
    }

    void everyStyleReadsBack()
    {
        Random random(1);
        for (int round = 0; round < 500; ++round) {
            const Json value = randomValue(random, 0);
            const Result<JsonFile> back =
                parseJson(QString::fromStdString(toJsonText(value, readableStyle(round % 3))), "f");
            TW_VERIFY_OK(back);
            QCOMPARE(back->root, value);
            const std::string php = toJsonText(value, img2levelStyle);
            QCOMPARE(toJsonText(parseJson(QString::fromStdString(php), "f").value().root, img2levelStyle), php);
        }
    }
};

QTEST_GUILESS_MAIN(JsonTest)
#include "json_test.moc"
