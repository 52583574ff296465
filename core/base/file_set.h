#pragma once

#include "core/base/result.h"

#include <QByteArray>

#include <vector>

namespace tw {

struct FileContent {
    QString path;
    QByteArray bytes;
};

/// Replaces files that only make sense together. All are written in full under temporary names before the first is
/// renamed, so a full disk or a locked folder leaves every one as it was. They are renamed in the order given.
Status writeFilesTogether(const std::vector<FileContent> &files);

} // namespace tw
