#include "core/formats/godot/scene_writer.h"

#include "core/formats/godot/godot_text.h"

namespace tw::godot {

QString SceneWriter::addNode(const QString &parent, const QString &name, const std::string &kind)
{
    QHash<QString, int> &used = m_names[parent];
    const QString wanted = nodeName(name);
    QString free = wanted;
    while (used.contains(free))
        free = wanted + ' ' + QString::number(++used[wanted]);
    used.insert(free, 1);
    out.text +=
        "\n[node name=" + quoted(free) + (parent.isEmpty() ? "" : " parent=" + quoted(parent)) + ' ' + kind + "]\n";
    if (parent.isEmpty())
        return ".";
    return parent == "." ? free : parent + '/' + free;
}

void SceneWriter::set(const std::string &key, const std::string &text)
{
    out.text += property(key, text);
}

void SceneWriter::setMetadata(const Json &fields)
{
    Json refused = Json::object();
    for (const auto &[name, field] : fields.items()) {
        if (!isIdentifier(name))
            appendMember(refused, name, field);
    }
    for (const auto &[name, field] : fields.items()) {
        if (name == "fields" && !refused.empty())
            appendMember(refused, name, field);
        else if (isIdentifier(name) && !field.is_null())
            set("metadata/" + name, value(field));
    }
    if (refused.empty())
        return;
    set("metadata/fields", value(refused));
    if (!m_refusedField)
        m_refusedField = QString::fromStdString(refused.begin().key());
}

} // namespace tw::godot
