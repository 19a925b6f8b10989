%macro exit 0 ; for the test of `%include`
  mov eax, 60
%endmacro
