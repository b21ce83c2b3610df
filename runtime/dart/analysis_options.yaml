analyzer:
  language:
    strict-casts: true
    strict-inference: true
    strict-raw-types: true

formatter:
  page_width: 120

linter:
  rules:
    - always_declare_return_types
    - avoid_dynamic_calls
    - camel_case_types
    - curly_braces_in_flow_control_structures
    - directives_ordering
    - non_constant_identifier_names
    - prefer_final_locals
    - prefer_single_quotes
    - type_annotate_public_apis
    - unawaited_futures
    - unnecessary_null_checks
