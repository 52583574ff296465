#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QByteArrayView>

namespace tw {

/// Where a writer streams its bytes: a file, standard output or memory.
class ByteSink {
public:
    virtual ~ByteSink() = default;
    virtual Status write(QByteArrayView bytes) = 0;
};

class MemorySink : public ByteSink {
public:
    Status write(QByteArrayView more) override
    {
        bytes.append(more);
        return {};
    }

    QByteArray bytes;
};

} // namespace tw
