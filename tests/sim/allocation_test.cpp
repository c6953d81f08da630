#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdlib>
#include <new>

#include "sim/random_levels.hpp"

// The sanitizers bring an operator new of their own.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define FOOTHOLD_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define FOOTHOLD_SANITIZED
#endif
#endif

#ifndef FOOTHOLD_SANITIZED

namespace {
std::size_t allocations = 0;
}  // namespace

void* operator new(std::size_t size) {
    ++allocations;
    if (void* memory = std::malloc(std::max<std::size_t>(size, 1))) return memory;
    throw std::bad_alloc();
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace foothold::testing_support {
namespace {

TEST(Step, DoesNotAllocate) {
    check_property([] {
        const std::vector<Keys> script = random_keys();
        const std::size_t before_setting_up = allocations;
        Simulation simulation(random_level());
        const std::size_t before_playing = allocations;
        for (const Keys keys : script) simulation.advance(keys);
        const std::size_t while_playing = allocations - before_playing;
        RC_ASSERT(before_playing > before_setting_up);
        RC_ASSERT(while_playing == 0U);
    });
}

}  // namespace
}  // namespace foothold::testing_support

#endif
