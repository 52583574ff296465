#pragma once

#include "core/play/course.h"
#include "tests/support/level_fixtures.h"

namespace tw::test {

/// A legend's `play`, as JSON.
QString platformer(int jumpHeight = 3, int jumpDistance = 4, int height = 1);
QString topDown(bool diagonal = false);

/// The entries are, in order: `.` air, `#` solid, `-` platform, H ladder, `^` hazard, S start, G goal, o pickup, k and
/// j keys, K and J their doors, and `=` a spring.
QString playLegend(const QString &play);
CellImage playCells(const QStringList &rows);
LoadedLevel playLevelOf(const QStringList &rows, const QString &play);
Course courseOf(const QStringList &rows, const QString &play);

/// Places a portal.
void addPad(LoadedLevel &level, ObjectId id, QPoint cell, const ObjectRef &to);

} // namespace tw::test
