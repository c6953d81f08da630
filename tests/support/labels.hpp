#pragma once

#include <gtest/gtest.h>

/// A test that CTest can choose or leave out by its label. tests/CMakeLists.txt lists the labels.
#define LABELLED_TEST(label, suite, name) TEST(label##_##suite, name)
/// The same, for a test with a fixture.
#define LABELLED_TEST_F(label, fixture, name) \
    using label##_##fixture = fixture;        \
    TEST_F(label##_##fixture, name)
