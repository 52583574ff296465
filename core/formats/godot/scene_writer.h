#pragma once

#include "core/formats/text_output.h"

#include <QHash>

namespace tw::godot {

/// Writes the nodes of a scene, parents first, under names that Godot takes.
class SceneWriter {
public:
    explicit SceneWriter(TextOutput &output) : out(output) {}

    TextOutput &out;

    /// Starts a node and returns its path. The root's parent is empty. `kind` is such as `type="Node2D"`.
    QString addNode(const QString &parent, const QString &name, const std::string &kind);
    /// These go to the node that was started last.
    void set(const std::string &key, const std::string &text);
    /// Those whose names Godot refuses go together into a dictionary named `fields`.
    void setMetadata(const Json &fields);
    /// Frees the names below a node that has all its children.
    void finish(const QString &node) { m_names.remove(node); }

    /// The first name that was refused, if there was one.
    [[nodiscard]] const std::optional<QString> &refusedField() const { return m_refusedField; }

private:
    QHash<QString, QHash<QString, int>> m_names; ///< By parent: the names in use, each with the last number tried.
    std::optional<QString> m_refusedField;
};

} // namespace tw::godot
