#pragma once

#include "core/base/result.h"

#include <QByteArray>

#include <functional>
#include <vector>

namespace tw {

struct FileContent {
    QString path;
    QByteArray bytes;
};

/// Replaces files that only make sense together. All are written in full under temporary names before the first is
/// renamed, so a full disk or a locked folder leaves every one as it was. They are renamed in the order given.
/// `onceStaged` does what else belongs to the change, just before that, and may still call it off.
Status writeFilesTogether(const std::vector<FileContent> &files, const std::function<Status()> &onceStaged = {});

} // namespace tw
