#pragma once

#include "core/legend/matcher.h"
#include "core/level/level.h"

namespace tw {

/// A level with its legend: a snapshot that any thread may convert, check or draw.
struct LoadedLevel {
    QString path;
    Level level;
    std::shared_ptr<const Matcher> matcher;

    [[nodiscard]] const Legend &legend() const { return matcher->legend(); }
};

} // namespace tw
