#pragma once

#include "core/base/byte_sink.h"

#include <functional>

namespace tw {

/// Produces a file's content, piece by piece.
using ContentWriter = std::function<Status(ByteSink &)>;

Result<QByteArray> readFile(const QString &path);

/// Replaces a file atomically: after a failure, a kill or an error from `writer`, the old file is whole.
/// Makes missing folders, keeps permissions and follows a symlink.
Status writeFile(const QString &path, const ContentWriter &writer);
Status writeFile(const QString &path, QByteArrayView bytes);

/// Refuses a target that is one of the inputs, under any name.
Status checkNotAnInput(const QString &target, const QStringList &inputs);

} // namespace tw
