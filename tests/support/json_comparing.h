#pragma once

#include "core/base/json/json.h"

#include <QFloat16> // QCOMPARE asks whether a Json converts to it
#include <QTest>

/// Lets QCOMPARE take JSON values, and show them.
template <>
inline char *QTest::toString(const tw::Json &value)
{
    return qstrdup(value.dump().c_str());
}
