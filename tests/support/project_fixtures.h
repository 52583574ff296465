#pragma once

#include "tests/support/scratch.h"

#include <QMap>

namespace tw::test {

inline constexpr const char *jsonForEachLevel = R"({"of": "levels", "format": "json", "to": "game/levels/"})";

/// A project with `legend.json` and the levels l1, l2 and l10, among which lies the art `levels/wall.png`.
struct GameFolder : Scratch {
    explicit GameFolder(const QByteArray &targets = jsonForEachLevel, const QByteArray &more = {});

    /// `more` holds further keys, each with a comma after it.
    void setTargets(const QByteArray &targets, const QByteArray &more = {}) const;
    /// In the letters of levelOf().
    void draw(const QString &name, const QStringList &rows) const;
    /// Each file below a folder, by its name there.
    [[nodiscard]] QMap<QString, QByteArray> contentOf(const QString &folder) const;
};

} // namespace tw::test
