#include "tests/support/ui/object_driver.h"

#include "core/level/objects/object_edits.h"

#include <QImage>
#include <QListWidget>
#include <QToolButton>

namespace tw::test {

ObjectDriver::ObjectDriver(const QByteArray &objects, const QByteArray &settings)
{
    QByteArray legend = "{'version': 2, " + settings + R"('types': {
        'door': {'size': [1, 2], 'color': 'ff00ff', 'fields': {'locked': {'type': 'bool', 'default': false},
                 'wood': {'type': 'enum', 'values': ['oak', 'ash'], 'default': 'oak'}}},
        'switch': {'fields': {'opens': {'type': 'ref', 'to': 'door', 'required': true}}},
        'sign': {'fields': {'text': {'type': 'text'}}},
        'bat': {'fields': {'hp': {'type': 'int', 'min': 1, 'max': 9}, 'patrol': {'type': 'points'}}}},
        'colors': {'ffffff': {'value': 0}, 'ff0000': {'value': 0, 'object': {'type': 'sign'}},
                   'ffff00': {'value': 0, 'role': 'pickup', 'object': {'type': 'coin', 'points': 10, 'id': 'gold'}}}})";
    files.write("legend.json", legend.replace('\'', '"'));
    QImage cells(12, 8, QImage::Format_RGB32);
    cells.fill(Qt::white);
    cells.setPixel(2, 6, 0xFFFF0000);
    cells.setPixel(10, 7, 0xFFFFFF00);
    cells.save(files.path("ground.png"));
    writeStack("a", objects);
    QVERIFY(open("a.level.json"));
    level().setActiveLayer(level().level().layers.back().id);
    settle();
}

void ObjectDriver::writeStack(const QString &name, const QByteArray &objects)
{
    files.write(name + ".png", files.read("ground.png"));
    QByteArray text = "{'version': 1, 'layers': [{'name': 'ground', 'image': '" + name.toUtf8() +
                      ".png'}, {'name': 'things', 'objects': [" + objects + "]}]}";
    files.write(name + ".level.json", text.replace('\'', '"'));
}

LevelObject ObjectDriver::object(ObjectId id) const
{
    const std::vector<ObjectPtr> found = objectsWithIds(level().level(), {id});
    return found.empty() ? LevelObject{.id = -1} : *found.front();
}

QString ObjectDriver::fields(ObjectId id) const
{
    return displayText(object(id).fields).replace('"', '\'');
}

void ObjectDriver::chooseType(const QString &name)
{
    auto *list = find<QListWidget>("objectTypes");
    settle();
    const QList<QListWidgetItem *> items = list->findItems(name, Qt::MatchExactly);
    QCOMPARE(items.size(), 1);
    list->scrollToItem(items.front());
    clickWidget(list->viewport(), list->visualItemRect(items.front()).center());
}

void ObjectDriver::pressSideButton(const QString &name)
{
    clickWidget(find<QToolButton>(name));
}

} // namespace tw::test
