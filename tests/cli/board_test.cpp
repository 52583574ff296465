#include "tests/support/board_fixtures.h"
#include "tests/support/cli_process.h"

#include <QImage>

using namespace tw;
using namespace tw::test;

namespace {

/// With `'` for `"`, to keep JSON readable here.
QByteArray jsonText(QByteArray text)
{
    return text.replace('\'', '"');
}

/// The values of one key along the path, joined by spaces.
QString column(const CliResult &run, const char *key)
{
    const Result<JsonFile> json = parseJson(run.out, "output");
    if (!json)
        return run.err;
    QStringList values;
    for (const Json &square : json->root["path"])
        values << displayText(square.value(key, Json()));
    return values.join(' ');
}

/// Green, red and black along the top, and a blue house below them.
struct StreetFolder : Scratch {
    StreetFolder()
    {
        write("map.png", pointMapPng({70, 40}, {{{5, 5}, 0xFF00FF00, 4},
                                                {{25, 5}, 0xFFFF0000, 5},
                                                {{45, 5}, 0xFF000000, 4},
                                                {{30, 25}, 0xFF0000FF, 4}}));
        write("legend.json", jsonText("{'colors': {'00ff00': {'object': {'type': 'go', 'x': 9, 'text': 'a,\\\"b'}},"
                                      "'ff0000': {}, '0000ff': {'object': {'toll': 2, 'type': 'house'}}}}"));
    }

    [[nodiscard]] CliResult board(const QString &arguments) const
    {
        return runCli(*this, ("board " + arguments).split(' '));
    }
};

} // namespace

class BoardCliTest : public QObject {
    Q_OBJECT

private slots:
    void printsOneSquareALine()
    {
        const StreetFolder files;
        const CliResult run = files.board("map.png --off-path #0000FF");
        QCOMPARE(run.err, QString());
        QCOMPARE(run.out,
                 jsonText("{'path':[\n{'x':5,'y':5,'type':'00ff00'},\n{'x':25,'y':5,'type':'ff0000'},\n"
                          "{'x':45,'y':5,'type':'000000'}\n],'others':[\n{'x':30,'y':25,'type':'0000ff'}\n]}\n"));
        QCOMPARE(files.board("map.png --min-area 20 --size --anchor center --off-path shop --pretty").out,
                 jsonText("{\n  'path': [\n    {'x': 27, 'y': 7, 'type': 'ff0000', 'width': 5, 'height': 5}\n  ],\n  "
                          "'others': []\n}\n"));
        QCOMPARE(column(files.board("map.png --route scan --unpadded"), "type"), "ff00 ff0000  ff");
    }

    void ordersAsAsked()
    {
        const StreetFolder files;
        QCOMPARE(column(files.board("map.png --route loop"), "x"), "5 25 45 30");
        QCOMPARE(column(files.board("map.png --route LOOP --start 50,-3 --reverse"), "x"), "45 25 5 30");
        QCOMPARE(column(files.board("map.png --start 30,30 --reverse"), "x"), "5 25 45 30");
        QCOMPARE(column(files.board("map.png --route scan --start 45,5"), "x"), "45 30 5 25");
        const CliResult numbered = files.board("map.png --fields order=r100,type=g");
        QCOMPARE(column(numbered, "x"), "5 45 30 25");
        QCOMPARE(column(numbered, "type"), "255 0 0 0");
        TW_VERIFY_CONTAINS(numbered.err, "map.png: warning: the order number 0 is repeated, at (5, 5) and (45, 5)");
    }

    void takesTypesFromTheLegend()
    {
        const StreetFolder files;
        const CliResult run = files.board("map.png -c legend.json --off-path house -t out/map.csv");
        QCOMPARE(run.exitCode, 0);
        TW_VERIFY_CONTAINS(run.err, "no entry for 000000");
        QCOMPARE(files.read("out/map.csv"),
                 jsonText("x,y,type,text,toll,on_path\n5,5,go,'a,''b',,true\n25,5,ff0000,,,true\n"
                          "45,5,000000,,,true\n30,25,house,,2,false\n"));
        const CliResult strict = files.board("map.png -c legend.json --strict");
        QCOMPARE(strict.exitCode, 1);
        QCOMPARE(strict.out, QByteArray());
    }

    void alphaThatAFieldReadsIsLeftOutOfTheMatch()
    {
        const StreetFolder files;
        files.write("faded.png", pointMapPng({30, 30}, {{{5, 5}, 0x8000FF00}, {{15, 5}, 0x330000FF}}, 0));
        const CliResult run = files.board("faded.png -c legend.json --fields order=a%,toll=b1");
        QCOMPARE(run.err, QString());
        QCOMPARE(column(run, "type"), "house go");
        QCOMPARE(column(run, "toll"), "5 0");
        TW_VERIFY_CONTAINS(files.board("faded.png -c legend.json").err, "no entry for 00ff0080");
    }

    void aJpegTakesTheNearestLegendColor()
    {
        const StreetFolder files;
        files.write("map.jpg",
                    jpegOf(pointMapOf({90, 40},
                                      {{{11, 9}, 0xFF00FF00, 9}, {{35, 9}, 0xFFFF0000, 9}, {{59, 9}, 0xFF0000FF, 9}})));
        const CliResult run = files.board("map.jpg -c legend.json");
        QCOMPARE(run.err, QString());
        QCOMPARE(column(run, "type"), "go ff0000 house");
        files.write("patterns.json", jsonText("{'colors': {'??????ff': {'object': {'type': 'any'}}, 'ff0000': {}}}"));
        QCOMPARE(column(files.board("map.jpg -c patterns.json"), "type"), "any ff0000 any");
    }

    void flagsOverrideTheBoardFile()
    {
        const StreetFolder files;
        files.write("boards/a.board.json", jsonText("{'point_map': '..\\\\map.png', 'route': 'loop', 'reverse': true,"
                                                    "'corrections': [{'at': [27, 8], 'removed': true}]}"));
        QCOMPARE(column(files.board("boards/a.board.json"), "x"), "5 30 45");
        QCOMPARE(column(files.board("boards/a.board.json --no-reverse --anchor center"), "x"), "7 47 32");
        files.write("bare.board.json", jsonText("{'corrections': [{'add': [3, 4], 'color': 'abcdef'}]}"));
        QCOMPARE(files.board("bare.board.json").out, jsonText("{'path':[\n{'x':3,'y':4,'type':'abcdef'}\n]}\n"));
    }

    void warnsOfOddInputs()
    {
        const StreetFolder files;
        files.write("blank.png", pointMapPng({9, 9}, {}));
        const CliResult blank = files.board("blank.png");
        QCOMPARE(blank.out, jsonText("{'path':[]}\n"));
        TW_VERIFY_CONTAINS(blank.err, "blank.png: warning: there are no markers");
        TW_VERIFY_CONTAINS(files.board("map.png --backdrop blank.png").err,
                           "blank.png: warning: the backdrop's size is 9x9");
        TW_VERIFY_CONTAINS(files.board("map.png --min-area 99").err, "no marker has 99 pixels");
        QCOMPARE(files.board("map.png --backdrop missing.png -t out.png").err.count("missing.png"), 1);
        files.write("touch.png", pointMapPng({30, 30}, {{{5, 5}, redMarker, 4}, {{9, 5}, blueMarker, 4}}));
        TW_VERIFY_CONTAINS(files.board("touch.png").err, "two markers probably touch");
    }

    void refusesWrongUsageAndBadFiles()
    {
        const StreetFolder files;
        for (const char *flags :
             {"--route ring", "--start 5", "--tolerance 256", "--background red", "--fields x=r", "--fields a=r,a=g",
              "--fields a=q", "--route order", "--format xml", "--min-area few"})
            QVERIFY2(files.board(QString("map.png ") + flags).exitCode == 2, flags);
        const QByteArray map = files.read("map.png");
        files.write("cut.png", map.first(map.size() - 20));
        for (const char *arguments : {"missing.png", "cut.png", "map.png -c missing.json", "map.png -t map.png"}) {
            const CliResult run = files.board(arguments);
            QVERIFY2(run.exitCode == 1 && run.out.isEmpty() && run.err.contains("error"), arguments);
        }
        QCOMPARE(files.read("map.png"), map);
    }

    void checkAlsoListsLikelySlips()
    {
        const Scratch files;
        std::vector<Dot> dots = dotsAt(ringOf(4), 10);
        dots.push_back({{70, 70}});
        files.write("map.png", pointMapPng({200, 200}, dots));
        files.write("a.board.json", jsonText("{'point_map': 'map.png'}"));
        QCOMPARE(runCli(files, {"board", "a.board.json"}).err, QString());
        TW_VERIFY_CONTAINS(runCli(files, {"check", "."}).err, "probably a speck");
    }

    void watchFollowsThePointMap()
    {
        const StreetFolder files;
        files.write("a.board.json", jsonText("{'point_map': 'map.png'}"));
        QProcess watcher;
        startCli(watcher, files, {"board", "a.board.json", "-t", "a.json", "--watch"});
        const auto stop = qScopeGuard([&watcher] {
            watcher.kill();
            watcher.waitForFinished();
        });
        QTRY_VERIFY(files.exists("a.json") && files.read("a.json").contains("00ff00"));
        files.write("map.png", pointMapPng({9, 9}, {{{3, 3}, 0xFF123456}}));
        QTRY_VERIFY(files.read("a.json").contains("123456"));
    }

    void regionsAndLinksReachEveryFormat()
    {
        const Scratch files;
        files.copyFolder(sourcePath("resources/examples/regions"), "regions");
        const auto convert = [&](const QStringList &flags) {
            return runCli(files, QStringList{"board", "regions/straits.board.json", "--strict"} + flags).out;
        };
        TW_VERIFY_CONTAINS(convert({"--format", "csv"}), "\n4,284,162,province,15099,1 5 7 10,Greywood,2,true\n");
        const Json layers = parseJson(convert({"--format", "tmj"}), "tmj").value().root["layers"];
        QCOMPARE(layers.size(), 3U);
        QVERIFY(layers[0]["objects"].size() >= 13 && layers[0]["objects"][0].contains("polygon"));
        QVERIFY(layers[1]["name"] == "links" && layers[1]["objects"].size() == 3);
        QVERIFY(layers[2]["objects"][3]["name"] == "Greywood");

        const QImage plain = QImage::fromData(convert({"--format", "png"}));
        const QImage labelled = QImage::fromData(convert({"--labels", "--format", "png"}));
        QCOMPARE(plain.pixel(284, 162), 0xFF8FC48AU);
        // Out at sea, on the way from Greywood to Ferrygate.
        QCOMPARE(qAlpha(plain.pixel(420, 175)), 0);
        QCOMPARE(qAlpha(labelled.pixel(420, 175)), 255);
    }
};

QTEST_GUILESS_MAIN(BoardCliTest)
#include "board_test.moc"
