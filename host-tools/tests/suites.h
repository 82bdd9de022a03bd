#pragma once

#include <check.h>

TCase *doctor_tests(void);
TCase *estimate_tests(void);
TCase *file_server_tests(void);
TCase *link_tests(void);
TCase *measured_event_tests(void);
TCase *option_tests(void);
TCase *text_tests(void);
TCase *warm_cache_tests(void);
